#include "PresetStudioLibrary.h"

#include "Containers/Ticker.h"
#include "Engine/Engine.h"
#include "Engine/World.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/PlayerState.h"
#include "Misc/App.h"
#include "PresetStudioHooks.h"

namespace PresetStudioRemote
{
	constexpr int32 Ok = 0;
	constexpr int32 NotReady = -32001;
	constexpr int32 NotAuthority = -32002;
	constexpr int32 UnknownMethod = -32601;
	constexpr int32 UnknownPlayer = -32602;

	/** A later Play supersedes an earlier one, so a restore that never ends blocks nothing. */
	int32 LatestPlay = 0;
	bool bIsRestoring = false;
	FString LastRestoreError;
	/** By controller, so that a stamp ends with the level that it was played in. */
	TMap<TWeakObjectPtr<APlayerController>, FString> Stamps;

	/** A class default object has no world. Of several worlds in PIE, the one with authority counts. */
	UWorld* FindWorld()
	{
		UWorld* Found = nullptr;
		for (const FWorldContext& Context : GEngine->GetWorldContexts())
		{
			const bool bIsPlaying = Context.World() && (Context.WorldType == EWorldType::PIE || Context.WorldType == EWorldType::Game);
			if (bIsPlaying && (!Found || Found->GetNetMode() == NM_Client))
			{
				Found = Context.World();
			}
		}
		return Found;
	}

	TArray<APlayerController*> FindControllers()
	{
		TArray<APlayerController*> Controllers;
		if (UWorld* World = FindWorld())
		{
			for (FConstPlayerControllerIterator It = World->GetPlayerControllerIterator(); It; ++It)
			{
				if (APlayerController* Controller = It->Get())
				{
					Controllers.Add(Controller);
				}
			}
		}
		return Controllers;
	}

	int32 FindPlayer(int32 Player, APlayerController*& OutController, FString& OutError)
	{
		const TArray<APlayerController*> Controllers = FindControllers();
		if (Controllers.IsEmpty())
		{
			OutError = TEXT("The game has no player yet. In the editor, press Play.");
			return NotReady;
		}
		if (!Controllers.IsValidIndex(Player))
		{
			OutError = FString::Printf(TEXT("The game has no player %d."), Player);
			return UnknownPlayer;
		}
		OutController = Controllers[Player];
		if (!OutController->HasAuthority())
		{
			OutError = TEXT("This game is a client. Its server holds the character.");
			return NotAuthority;
		}
		return Ok;
	}

	void FinishRestore(int32 Player, const FString& Stamp, const FString& Error)
	{
		bIsRestoring = false;
		LastRestoreError = Error;
		APlayerController* Controller = nullptr;
		if (Error.IsEmpty() && FindPlayer(Player, Controller, LastRestoreError) == Ok)
		{
			Stamps.Add(Controller, Stamp);
		}
	}

	void StartRestore(int32 Player, const FPresetPlayRequest& Request)
	{
		APlayerController* Controller = nullptr;
		FString Error;
		if (FindPlayer(Player, Controller, Error) != Ok)
		{
			Request.Done(Error);
		}
		else if (!FPresetStudioHooks::Get().RestoreSave.ExecuteIfBound(Controller, Request))
		{
			Request.Done(TEXT("The game has not bound FPresetStudioHooks::RestoreSave."));
		}
	}
}

void UPresetStudioLibrary::GetStatus(FString& Game, FString& Build, TArray<FString>& Players, bool& bRestoring, FString& RestoreError, bool& bDescribes)
{
	const FPresetStudioHooks& Hooks = FPresetStudioHooks::Get();
	Game = Hooks.Game.IsEmpty() ? FString(FApp::GetProjectName()) : Hooks.Game;
	Build = Hooks.Build.IsEmpty() ? FString(FApp::GetBuildVersion()) : Hooks.Build;
	Players.Reset();
	for (const APlayerController* Controller : PresetStudioRemote::FindControllers())
	{
		Players.Add(Controller->PlayerState ? Controller->PlayerState->GetPlayerName() : Controller->GetName());
	}
	bRestoring = PresetStudioRemote::bIsRestoring;
	RestoreError = PresetStudioRemote::LastRestoreError;
	bDescribes = Hooks.Describe.IsBound();
}

int32 UPresetStudioLibrary::Capture(int32 Player, FString& Save, FString& Stamp, FString& Error)
{
	using namespace PresetStudioRemote;
	APlayerController* Controller = nullptr;
	if (const int32 Refusal = FindPlayer(Player, Controller, Error))
	{
		return Refusal;
	}
	const FPresetBuildSave& BuildSave = FPresetStudioHooks::Get().BuildSave;
	Save = BuildSave.IsBound() ? BuildSave.Execute(Controller) : FString();
	if (Save.IsEmpty())
	{
		Error = BuildSave.IsBound() ? TEXT("The player has no character in play.") : TEXT("The game has not bound FPresetStudioHooks::BuildSave.");
		return NotReady;
	}
	Stamp = Stamps.FindRef(Controller);
	return Ok;
}

int32 UPresetStudioLibrary::Play(const FString& Name, const FString& Save, const FString& Stamp, int32 Player, const FString& StartNode, FString& Error)
{
	using namespace PresetStudioRemote;
	APlayerController* Controller = nullptr;
	if (const int32 Refusal = FindPlayer(Player, Controller, Error))
	{
		return Refusal;
	}

	const int32 ThisPlay = ++LatestPlay;
	bIsRestoring = true;
	LastRestoreError.Reset();
	const FPresetPlayRequest Request{Name, Save, StartNode, [ThisPlay, Player, Stamp](const FString& Outcome)
	{
		if (ThisPlay == LatestPlay)
		{
			FinishRestore(Player, Stamp, Outcome);
		}
	}};

	// Remote Control calls run under the editor's script guard, which makes RPCs run locally. The next tick is free of it.
	FTSTicker::GetCoreTicker().AddTicker(FTickerDelegate::CreateLambda([Player, Request](float)
	{
		StartRestore(Player, Request);
		return false;
	}));
	return Ok;
}

int32 UPresetStudioLibrary::Describe(FString& Schema, FString& Catalog, FString& Error)
{
	using namespace PresetStudioRemote;
	const FPresetDescribe& Hook = FPresetStudioHooks::Get().Describe;
	if (!Hook.IsBound())
	{
		Error = TEXT("The game has not bound FPresetStudioHooks::Describe.");
		return UnknownMethod;
	}
	FPresetGameDescription Description;
	if (!Hook.Execute(Description))
	{
		Error = TEXT("The game is still loading.");
		return NotReady;
	}
	Schema = MoveTemp(Description.Schema);
	Catalog = MoveTemp(Description.Catalog);
	return Ok;
}
