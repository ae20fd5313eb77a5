#pragma once

#include "CoreMinimal.h"
#include "CookedPresets.generated.h"

/** One entry of manifest.json. */
USTRUCT()
struct PRESETSTUDIORUNTIME_API FCookedPreset
{
	GENERATED_BODY()

	UPROPERTY()
	FString Name;

	UPROPERTY()
	TArray<FString> Aliases;

	UPROPERTY()
	FString DisplayName;

	UPROPERTY()
	FString Description;

	/** A file in the cooked folder, or empty. */
	UPROPERTY()
	FString Icon;

	UPROPERTY()
	FString ClassTag;

	/** Available, DevOnly or Hidden. */
	UPROPERTY()
	FString Availability;

	UPROPERTY()
	FString File;

	UPROPERTY()
	int32 PayloadOffset = 0;

	UPROPERTY()
	int32 PayloadLength = 0;
};

/** The output of `preset-studio cook`. It goes through the engine's file functions, so the folder may be in a pak. */
USTRUCT()
struct PRESETSTUDIORUNTIME_API FCookedPresets
{
	GENERATED_BODY()

	UPROPERTY()
	int32 FormatVersion = 0;

	UPROPERTY()
	FString DefaultPreset;

	/** In menu order. */
	UPROPERTY()
	TArray<FCookedPreset> Presets;

	bool Open(const FString& InFolder, FString& OutError);

	/** What a character-select screen shows. Pass whether DevOnly presets belong in this build's menu. */
	TArray<FCookedPreset> Listed(bool bDevelopment) const;

	/** By name or alias, in any case, with or without "Preset_", and whatever its availability. */
	const FCookedPreset* Find(const FString& Name) const;

	/** The payload as the text of a save. */
	bool LoadSave(const FCookedPreset& Preset, FString& OutSave, FString& OutError) const;

	FString PathOf(const FString& FileName) const;

private:
	FString Folder;
};
