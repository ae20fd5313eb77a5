#include "ImportPresetsCommandlet.h"

#include "CookedPresets.h"
#include "Dom/JsonObject.h"
#include "Dom/JsonValue.h"
#include "Engine/Texture2D.h"
#include "GameplayTagContainer.h"
#include "HAL/FileManager.h"
#include "ImageCore.h"
#include "ImageUtils.h"
#include "JsonObjectConverter.h"
#include "Misc/FeedbackContext.h"
#include "Misc/PackageName.h"
#include "Misc/Parse.h"
#include "Misc/Paths.h"
#include "PresetJson.h"
#include "TextKeys.h"
#include "UObject/Package.h"
#include "UObject/SavePackage.h"
#include "UObject/UnrealType.h"

DEFINE_LOG_CATEGORY_STATIC(LogImportPresets, Log, All);

namespace
{
	bool Fail(const FString& Subject, const FString& Problem)
	{
		UE_LOG(LogImportPresets, Error, TEXT("%s: %s"), *Subject, *Problem);
		return false;
	}

	/** An existing asset is updated in place, so references to it and its other properties survive. */
	UObject* LoadOrCreateAsset(const FString& Path, const FString& Name, UClass* Class)
	{
		const FString PackageName = Path / Name;
		if (!FPackageName::DoesPackageExist(PackageName))
		{
			return NewObject<UObject>(CreatePackage(*PackageName), Class, *Name, RF_Public | RF_Standalone);
		}
		UObject* Asset = StaticLoadObject(Class, nullptr, *(PackageName + TEXT(".") + Name));
		if (!Asset)
		{
			Fail(PackageName, FString::Printf(TEXT("exists, but does not load as a %s."), *Class->GetName()));
		}
		return Asset;
	}

	bool SaveAsset(UObject* Asset)
	{
		UPackage* Package = Asset->GetOutermost();
		const FString File = FPackageName::LongPackageNameToFilename(Package->GetName(), FPackageName::GetAssetPackageExtension());
		if (IFileManager::Get().IsReadOnly(*File))
		{
			return Fail(File, TEXT("is read-only. Check it out first."));
		}
		FSavePackageArgs Args;
		Args.TopLevelFlags = RF_Public | RF_Standalone;
		Args.SaveFlags = SAVE_NoError;
		return UPackage::SavePackage(Package, Asset, *File, Args) || Fail(File, TEXT("could not be saved."));
	}

	/** The converter turns the text into whatever the property is: a string, a name, an FText, an enum or a tag. */
	bool SetCardField(UObject* Asset, const TCHAR* Field, const FString& Text)
	{
		FProperty* Property = Asset->GetClass()->FindPropertyByName(Field);
		if (!Property)
		{
			return true;
		}
		TSharedPtr<FJsonValue> Value = MakeShared<FJsonValueString>(Text);
		const FStructProperty* StructProperty = CastField<FStructProperty>(Property);
		if (StructProperty && StructProperty->Struct == FGameplayTag::StaticStruct())
		{
			const TSharedPtr<FJsonObject> Tag = MakeShared<FJsonObject>();
			Tag->SetField(TEXT("tagName"), Value);
			Value = MakeShared<FJsonValueObject>(Tag);
		}
		return FJsonObjectConverter::JsonValueToUProperty(Value, Property, Property->ContainerPtrToValuePtr<void>(Asset), 0, 0)
			|| Fail(Asset->GetName(), FString::Printf(TEXT("%s cannot be \"%s\"."), Field, *Text));
	}

	/** Each of the project's own card fields goes into the property of its name, if the class has one. */
	bool ImportFields(UObject* Asset, const FCookedPreset& Preset)
	{
		for (const TPair<FString, FString>& Field : Preset.Fields)
		{
			if (!SetCardField(Asset, *Field.Key, Field.Value))
			{
				return false;
			}
		}
		return true;
	}

	/** A preset without an icon keeps whichever one the asset has. */
	bool ImportIcon(UObject* Asset, const FCookedPresets& Cooked, const FCookedPreset& Preset, const FString& Path)
	{
		const FObjectPropertyBase* Property = FindFProperty<FObjectPropertyBase>(Asset->GetClass(), TEXT("Icon"));
		if (!Property || Preset.Icon.IsEmpty())
		{
			return true;
		}
		FImage Image;
		if (!FImageUtils::LoadImage(*Cooked.PathOf(Preset.Icon), Image))
		{
			return Fail(Preset.Icon, TEXT("is missing or unreadable."));
		}
		UTexture2D* Texture = Cast<UTexture2D>(LoadOrCreateAsset(Path, TEXT("T_") + Asset->GetName(), UTexture2D::StaticClass()));
		if (!Texture)
		{
			return false;
		}
		Texture->PreEditChange(nullptr);
		Texture->Source.Init(Image);
		Texture->LODGroup = TEXTUREGROUP_UI;
		Texture->PostEditChange();
		Property->SetObjectPropertyValue(Property->ContainerPtrToValuePtr<void>(Asset), Texture);
		return SaveAsset(Texture);
	}

	bool ImportPayload(UObject* Asset, const FCookedPresets& Cooked, const FCookedPreset& Preset)
	{
		const FStructProperty* Property = FindFProperty<FStructProperty>(Asset->GetClass(), TEXT("Payload"));
		FString Save;
		FString Error = TEXT("its class has no struct called Payload.");
		if (!Property || !Cooked.LoadSave(Preset, Save, Error))
		{
			return Fail(Asset->GetName(), Error);
		}
		// For an unusable number, flag or string the converter only logs an error, and stores a default.
		const int32 ErrorsBefore = GWarn->GetNumErrors();
		const bool bIsConverted = PresetJson::ToStruct(Save, Property->Struct, Property->ContainerPtrToValuePtr<void>(Asset));
		return (bIsConverted && GWarn->GetNumErrors() == ErrorsBefore)
			|| Fail(Asset->GetName(), TEXT("the payload does not fit its struct. LogJson says why."));
	}

	bool FillAsset(UObject* Asset, const FCookedPresets& Cooked, const FCookedPreset& Preset, const FString& Path)
	{
		return ImportFields(Asset, Preset)
			&& ImportPayload(Asset, Cooked, Preset)
			&& SetCardField(Asset, TEXT("DisplayName"), Preset.DisplayName)
			&& SetCardField(Asset, TEXT("Description"), Preset.Description)
			&& SetCardField(Asset, TEXT("ClassTag"), Preset.ClassTag)
			&& SetCardField(Asset, TEXT("Availability"), Preset.Availability)
			&& ImportIcon(Asset, Cooked, Preset, Path);
	}

	bool ImportPreset(const FCookedPresets& Cooked, const FCookedPreset& Preset, const FString& Path, UClass* Class)
	{
		UObject* Asset = LoadOrCreateAsset(Path, TEXT("Preset_") + Preset.Name, Class);
		if (!Asset)
		{
			return false;
		}
		FTextKeys TextKeys(Asset);
		if (!FillAsset(Asset, Cooked, Preset, Path))
		{
			return false;
		}
		TextKeys.RestoreUnchanged(Asset);
		return SaveAsset(Asset);
	}

	/** Deleting is left to a person, who can see what still refers to the asset. */
	void ReportUnbackedAssets(const FCookedPresets& Cooked, const FString& Path)
	{
		TArray<FString> Files;
		const FString Pattern = FPackageName::LongPackageNameToFilename(Path + TEXT("/")) / TEXT("Preset_*.uasset");
		IFileManager::Get().FindFiles(Files, *Pattern, true, false);
		for (const FString& File : Files)
		{
			const FString AssetName = FPaths::GetBaseFilename(File);
			const FCookedPreset* Preset = Cooked.Find(AssetName);
			// Find also matches aliases, and the asset under a preset's old name is as stale as any.
			if (!Preset || AssetName != TEXT("Preset_") + Preset->Name)
			{
				UE_LOG(LogImportPresets, Warning, TEXT("No preset backs %s any more."), *(Path / AssetName));
			}
		}
	}
}

UImportPresetsCommandlet::UImportPresetsCommandlet()
{
	// Otherwise any error that the project logs, even at start-up, turns success into status 1.
	UseCommandletResultAsExitCode = true;
}

int32 UImportPresetsCommandlet::Main(const FString& Params)
{
	FString Folder;
	FString ClassPath;
	FString Locale;
	FString Path = TEXT("/Game/DataAssets/Presets");
	FParse::Value(*Params, TEXT("-Cooked="), Folder, /*bShouldStopOnSeparator*/ false);
	FParse::Value(*Params, TEXT("-Class="), ClassPath);
	FParse::Value(*Params, TEXT("-Path="), Path);
	FParse::Value(*Params, TEXT("-Locale="), Locale);
	UClass* Class = ClassPath.IsEmpty() ? nullptr : LoadObject<UClass>(nullptr, *ClassPath);
	if (Folder.IsEmpty() || !Class || !FPackageName::IsValidLongPackageName(Path / TEXT("Preset")))
	{
		Fail(TEXT("Usage"), TEXT("-run=ImportPresets -Cooked=DIR -Class=/Script/Module.AssetClass [-Path=/Game/Folder] [-Locale=pt-BR]"));
		return 2;
	}

	// The engine has changed the working directory to that of its binaries.
	Folder = FPaths::ConvertRelativePathToFull(FPaths::LaunchDir(), Folder);
	FCookedPresets Cooked;
	FString Error;
	if (!Cooked.Open(Folder, Error))
	{
		Fail(Folder, Error);
		return 1;
	}

	int32 Imported = 0;
	for (const FCookedPreset& Preset : Cooked.Presets)
	{
		Imported += ImportPreset(Cooked, Preset.Localized(Locale), Path, Class) ? 1 : 0;
	}
	ReportUnbackedAssets(Cooked, Path);
	UE_LOG(LogImportPresets, Display, TEXT("Imported %d of %d presets into %s."), Imported, Cooked.Presets.Num(), *Path);
	return Imported == Cooked.Presets.Num() ? 0 : 1;
}
