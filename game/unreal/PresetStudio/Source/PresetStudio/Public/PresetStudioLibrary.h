#pragma once

#include "CoreMinimal.h"
#include "Kismet/BlueprintFunctionLibrary.h"
#include "PresetStudioLibrary.generated.h"

/**
 * What Preset Studio calls through Remote Control, at /Script/PresetStudio.Default__PresetStudioLibrary.
 * The studio reads parameters by these names. A return value is 0, or an error code of the bridge protocol.
 */
UCLASS()
class PRESETSTUDIO_API UPresetStudioLibrary : public UBlueprintFunctionLibrary
{
	GENERATED_BODY()

public:
	UFUNCTION(BlueprintCallable, Category = "Preset Studio")
	static void GetStatus(FString& Game, FString& Build, TArray<FString>& Players, bool& bRestoring, FString& RestoreError, bool& bDescribes);

	UFUNCTION(BlueprintCallable, Category = "Preset Studio")
	static int32 Capture(int32 Player, FString& Save, FString& Stamp, FString& Error);

	/** Only starts the restore. GetStatus says when it has ended, and how. */
	UFUNCTION(BlueprintCallable, Category = "Preset Studio")
	static int32 Play(const FString& Name, const FString& Save, const FString& Stamp, int32 Player, const FString& StartNode, FString& Error);

	UFUNCTION(BlueprintCallable, Category = "Preset Studio")
	static int32 Describe(FString& Schema, FString& Catalog, FString& Error);
};
