#include "CookedPresets.h"

#include "Internationalization/Culture.h"
#include "Internationalization/Internationalization.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "PresetJson.h"

namespace
{
	constexpr int32 SupportedFormatVersion = 1;

	/** FString compares ignoring case. */
	bool IsSamePresetName(FString A, FString B)
	{
		A.RemoveFromStart(TEXT("Preset_"));
		B.RemoveFromStart(TEXT("Preset_"));
		return A == B;
	}

	/** What follows the payload is "}", or in the first release's files that between two line feeds. */
	bool EndsAfterPayload(const TArray<uint8>& Bytes, int64 End)
	{
		const int32 Num = Bytes.Num();
		if (End + 1 == Num)
		{
			return Bytes[Num - 1] == '}';
		}
		return End + 3 == Num && Bytes[Num - 3] == '\n' && Bytes[Num - 2] == '}' && Bytes[Num - 1] == '\n';
	}
}

FCookedPreset FCookedPreset::Localized(const FString& Locale) const
{
	FCookedPreset Card = *this;
	TArray<FString> Parts;
	Locale.Replace(TEXT("_"), TEXT("-")).ParseIntoArray(Parts, TEXT("-"));
	FString Wanted;
	for (const FString& Part : Parts)
	{
		if (!Wanted.IsEmpty())
		{
			Wanted += TEXT("-");
		}
		Wanted += Part;
		for (const TPair<FString, FCookedTranslation>& Translation : Translations)
		{
			if (!Translation.Key.Replace(TEXT("_"), TEXT("-")).Equals(Wanted, ESearchCase::IgnoreCase))
			{
				continue;
			}
			if (!Translation.Value.DisplayName.IsEmpty())
			{
				Card.DisplayName = Translation.Value.DisplayName;
			}
			if (!Translation.Value.Description.IsEmpty())
			{
				Card.Description = Translation.Value.Description;
			}
		}
	}
	return Card;
}

bool FCookedPresets::Open(const FString& InFolder, FString& OutError)
{
	const FString ManifestPath = InFolder / TEXT("manifest.json");
	FString Json;
	FCookedPresets Manifest;
	if (!FFileHelper::LoadFileToString(Json, *ManifestPath) || !PresetJson::ToStruct(Json, Manifest))
	{
		OutError = FString::Printf(TEXT("%s is missing or unreadable."), *ManifestPath);
		return false;
	}
	if (Manifest.FormatVersion != SupportedFormatVersion)
	{
		OutError = FString::Printf(TEXT("%s has format version %d. Update the Preset Studio plugin."), *ManifestPath, Manifest.FormatVersion);
		return false;
	}
	*this = MoveTemp(Manifest);
	Folder = InFolder;
	return true;
}

TArray<FCookedPreset> FCookedPresets::Listed(bool bDevelopment, const FString& Locale) const
{
	const FString Language = Locale.IsEmpty() ? FInternationalization::Get().GetCurrentLanguage()->GetName() : Locale;
	TArray<FCookedPreset> Shown;
	for (const FCookedPreset& Preset : Presets)
	{
		if (Preset.Availability == TEXT("Available") || (bDevelopment && Preset.Availability == TEXT("DevOnly")))
		{
			Shown.Add(Preset.Localized(Language));
		}
	}
	return Shown;
}

const FCookedPreset* FCookedPresets::Find(const FString& Name) const
{
	const auto IsWanted = [&Name](const FString& Candidate) { return IsSamePresetName(Candidate, Name); };
	const FCookedPreset* ByName = Presets.FindByPredicate([&IsWanted](const FCookedPreset& Preset) { return IsWanted(Preset.Name); });
	return ByName ? ByName : Presets.FindByPredicate([&IsWanted](const FCookedPreset& Preset) { return Preset.Aliases.ContainsByPredicate(IsWanted); });
}

bool FCookedPresets::LoadSave(const FCookedPreset& Preset, FString& OutSave, FString& OutError) const
{
	const FString Path = PathOf(Preset.File);
	const int64 End = static_cast<int64>(Preset.PayloadOffset) + Preset.PayloadLength;
	TArray<uint8> Bytes;
	if (!FFileHelper::LoadFileToArray(Bytes, *Path) || Preset.PayloadOffset < 0 || Preset.PayloadLength <= 0 || !EndsAfterPayload(Bytes, End))
	{
		OutError = FString::Printf(TEXT("%s is missing, or does not match manifest.json. Cook again."), *Path);
		return false;
	}
	FFileHelper::BufferToString(OutSave, Bytes.GetData() + Preset.PayloadOffset, Preset.PayloadLength);
	return true;
}

bool FCookedPresets::LoadSaveFile(const FCookedPreset& Preset, TArray<uint8>& OutBytes, FString& OutError) const
{
	if (Preset.SaveFile.IsEmpty())
	{
		OutError = FString::Printf(TEXT("%s was cooked without a binary save."), *Preset.Name);
		return false;
	}
	const FString Path = PathOf(Preset.SaveFile);
	if (!FFileHelper::LoadFileToArray(OutBytes, *Path))
	{
		OutError = FString::Printf(TEXT("%s is missing. Cook again."), *Path);
		return false;
	}
	return true;
}

FString FCookedPresets::PathOf(const FString& FileName) const
{
	return Folder / FPaths::GetCleanFilename(FileName);
}
