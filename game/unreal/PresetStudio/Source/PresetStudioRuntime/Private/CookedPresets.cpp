#include "CookedPresets.h"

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

TArray<FCookedPreset> FCookedPresets::Listed(bool bDevelopment) const
{
	return Presets.FilterByPredicate([bDevelopment](const FCookedPreset& Preset)
	{
		return Preset.Availability == TEXT("Available") || (bDevelopment && Preset.Availability == TEXT("DevOnly"));
	});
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
	if (!FFileHelper::LoadFileToArray(Bytes, *Path) || Preset.PayloadOffset < 0 || Preset.PayloadLength <= 0 || End > Bytes.Num())
	{
		OutError = FString::Printf(TEXT("%s is missing, or does not match manifest.json. Cook again."), *Path);
		return false;
	}
	FFileHelper::BufferToString(OutSave, Bytes.GetData() + Preset.PayloadOffset, Preset.PayloadLength);
	return true;
}

FString FCookedPresets::PathOf(const FString& FileName) const
{
	return Folder / FPaths::GetCleanFilename(FileName);
}
