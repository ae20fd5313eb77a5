#pragma once

#include "CoreMinimal.h"
#include "Commandlets/Commandlet.h"
#include "ImportPresetsCommandlet.generated.h"

/**
 * -run=ImportPresets -Cooked=DIR -Class=/Script/Module.AssetClass [-Path=/Game/DataAssets/Presets] [-Locale=pt-BR]
 *
 * Creates or updates a Preset_<Name> data asset for each cooked preset, and reports the assets that have none.
 * The class needs a struct called Payload. DisplayName, Description, Icon, ClassTag and Availability are set if it has them.
 */
UCLASS()
class UImportPresetsCommandlet : public UCommandlet
{
	GENERATED_BODY()

public:
	UImportPresetsCommandlet();

	virtual int32 Main(const FString& Params) override;
};
