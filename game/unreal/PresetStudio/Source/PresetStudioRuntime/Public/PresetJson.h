#pragma once

#include "CoreMinimal.h"

class UScriptStruct;

namespace PresetJson
{
	/**
	 * FJsonObjectConverter, made safe for presets. It starts from defaults, leaves OutStruct alone on failure,
	 * flushes every FJsonObjectWrapper into its JsonString, and fills every tag container's parent tags.
	 */
	PRESETSTUDIORUNTIME_API bool ToStruct(const FString& Json, const UScriptStruct* Type, void* OutStruct);

	template <typename StructType>
	bool ToStruct(const FString& Json, StructType& OutStruct)
	{
		return ToStruct(Json, StructType::StaticStruct(), &OutStruct);
	}
}
