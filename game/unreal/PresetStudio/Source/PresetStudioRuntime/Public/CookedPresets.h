#pragma once

#include "CoreMinimal.h"
#include "CookedPresets.generated.h"

/** A card's texts in one language. One that is not translated is empty. */
USTRUCT()
struct PRESETSTUDIORUNTIME_API FCookedTranslation
{
	GENERATED_BODY()

	UPROPERTY()
	FString DisplayName;

	UPROPERTY()
	FString Description;
};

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

	/** By locale. */
	UPROPERTY()
	TMap<FString, FCookedTranslation> Translations;

	/** The project's own card fields. Numbers and flags arrive as text. */
	UPROPERTY()
	TMap<FString, FString> Fields;

	UPROPERTY()
	FString File;

	UPROPERTY()
	int32 PayloadOffset = 0;

	UPROPERTY()
	int32 PayloadLength = 0;

	/** The preset in the game's own binary form: a file in the cooked folder, or empty. */
	UPROPERTY()
	FString SaveFile;

	/** A copy in one language. Each text falls back by itself: pt-BR, then pt, then the source. */
	FCookedPreset Localized(const FString& Locale) const;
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

	/** The named build that was cooked, or empty. */
	UPROPERTY()
	FString Build;

	/** In menu order. */
	UPROPERTY()
	TArray<FCookedPreset> Presets;

	bool Open(const FString& InFolder, FString& OutError);

	/**
	 * What a character-select screen shows. Pass whether DevOnly presets belong in this build's menu.
	 * Without a locale, the texts are in the engine's current language.
	 */
	TArray<FCookedPreset> Listed(bool bDevelopment, const FString& Locale = FString()) const;

	/** By name or alias, in any case, with or without "Preset_", and whatever its availability. */
	const FCookedPreset* Find(const FString& Name) const;

	/** The payload as the text of a save. Fails for a file whose length is not what the manifest implies. */
	bool LoadSave(const FCookedPreset& Preset, FString& OutSave, FString& OutError) const;

	/** The bytes for UGameplayStatics::LoadGameFromMemory. Fails for a preset that has no SaveFile. */
	bool LoadSaveFile(const FCookedPreset& Preset, TArray<uint8>& OutBytes, FString& OutError) const;

	FString PathOf(const FString& FileName) const;

private:
	FString Folder;
};
