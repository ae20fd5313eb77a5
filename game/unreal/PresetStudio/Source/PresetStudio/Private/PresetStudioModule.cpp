#include "Containers/Ticker.h"
#include "CookedPresets.h"
#include "Engine/Engine.h"
#include "HAL/PlatformMisc.h"
#include "Misc/CommandLine.h"
#include "Misc/Parse.h"
#include "Misc/Paths.h"
#include "Modules/ModuleManager.h"
#include "PresetStudioHooks.h"
#include "PresetStudioLibrary.h"

DEFINE_LOG_CATEGORY_STATIC(LogPresetStudio, Log, All);

/** Starts the game in a cooked preset: -Preset=NAME [-StartNode=ID] [-Cooked=DIR]. It is played as the studio would play it. */
class FPresetStudioModule : public IModuleInterface
{
public:
	virtual void StartupModule() override
	{
		if (!IsRunningCommandlet() && FParse::Value(FCommandLine::Get(), TEXT("-Preset="), Name))
		{
			FPresetStudioHooks::Get().bIsLaunchPresetPending = true;
			Ticker = FTSTicker::GetCoreTicker().AddTicker(FTickerDelegate::CreateRaw(this, &FPresetStudioModule::Tick));
		}
	}

	virtual void ShutdownModule() override
	{
		FTSTicker::GetCoreTicker().RemoveTicker(Ticker);
	}

private:
	/** Waits for a player, starts the restore, and waits for its end. Returns whether to tick again. */
	bool Tick(float)
	{
		if (!GEngine || !GEngine->IsInitialized())
		{
			return true;
		}
		FString Game, Build, Error;
		TArray<FString> Players;
		bool bRestoring = false;
		bool bDescribes = false;
		UPresetStudioLibrary::GetStatus(Game, Build, Players, bRestoring, Error, bDescribes);
		if (bHasStarted)
		{
			return bRestoring || Finish(Error);
		}
		if (Players.IsEmpty())
		{
			return true;
		}
		bHasStarted = StartRestore(Error);
		return bHasStarted || Finish(Error);
	}

	bool StartRestore(FString& OutError) const
	{
		FCookedPresets Cooked;
		if (!Cooked.Open(CookedFolder(), OutError))
		{
			return false;
		}
		const FCookedPreset* Preset = Cooked.Find(Name);
		if (!Preset)
		{
			OutError = TEXT("No cooked preset has that name.");
			return false;
		}
		FString Save, StartNode;
		FParse::Value(FCommandLine::Get(), TEXT("-StartNode="), StartNode);
		return Cooked.LoadSave(*Preset, Save, OutError)
			&& UPresetStudioLibrary::Play(Preset->Name, Save, /*Stamp*/ FString(), /*Player*/ 0, StartNode, OutError) == 0;
	}

	/** Returns false, which ends the ticking. A game that failed quits, so that no test goes on as another character. */
	bool Finish(const FString& Problem) const
	{
		FPresetStudioHooks::Get().bIsLaunchPresetPending = false;
		if (!Problem.IsEmpty())
		{
			UE_LOG(LogPresetStudio, Error, TEXT("-Preset=%s cannot be played. %s"), *Name, *Problem);
			if (!GIsEditor)
			{
				FPlatformMisc::RequestExitWithStatus(/*Force*/ false, 1);
			}
		}
		return false;
	}

	static FString CookedFolder()
	{
		FString Folder;
		if (FParse::Value(FCommandLine::Get(), TEXT("-Cooked="), Folder, /*bShouldStopOnSeparator*/ false))
		{
			return FPaths::ConvertRelativePathToFull(FPaths::LaunchDir(), Folder);
		}
		return FPaths::ProjectContentDir() / TEXT("Presets");
	}

	FString Name;
	bool bHasStarted = false;
	FTSTicker::FDelegateHandle Ticker;
};

IMPLEMENT_MODULE(FPresetStudioModule, PresetStudio)
