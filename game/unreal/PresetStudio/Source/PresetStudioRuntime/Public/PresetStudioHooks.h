#pragma once

#include "CoreMinimal.h"

class APlayerController;

struct FPresetPlayRequest
{
	FString Name;
	/** The payload, as the text of a save. Read it with PresetJson::ToStruct. */
	FString Save;
	/** Empty for the preset's own start node. */
	FString StartNode;
	/** Call this once the character is restored, even after a level change: with an empty string, or with why it failed. */
	TFunction<void(const FString& Error)> Done;
};

/** What `preset-studio sync` writes into the project. Each part is JSON text, or empty to leave it to the project. */
struct FPresetGameDescription
{
	/** A JSON Schema of the save. */
	FString Schema;
	/** As in catalog.json. */
	FString Catalog;
};

/** Returns the player's save as JSON, or an empty string while there is no character. */
DECLARE_DELEGATE_RetVal_OneParam(FString, FPresetBuildSave, APlayerController*);
/** Restores the preset read-only: nothing may save it over the player's own character. */
DECLARE_DELEGATE_TwoParams(FPresetRestoreSave, APlayerController*, const FPresetPlayRequest&);
/** Fills in the description, or returns false while the game's data is still loading. There may be no world. */
DECLARE_DELEGATE_RetVal_OneParam(bool, FPresetDescribe, FPresetGameDescription&);

/** Where a game binds its own save code. Nothing calls these in a Shipping build, so binding them needs no #if. */
struct PRESETSTUDIORUNTIME_API FPresetStudioHooks
{
	static FPresetStudioHooks& Get();

	/** The name in preset-project.json. The default is the Unreal project's name. */
	FString Game;
	/** Recorded when a preset passes verify. The default is the build version. */
	FString Build;
	FPresetBuildSave BuildSave;
	FPresetRestoreSave RestoreSave;
	/** Optional. */
	FPresetDescribe Describe;
	/** Set by the plugin until the preset of -Preset= has been restored. Meanwhile, do not load the player's own character. */
	bool bIsLaunchPresetPending = false;
};
