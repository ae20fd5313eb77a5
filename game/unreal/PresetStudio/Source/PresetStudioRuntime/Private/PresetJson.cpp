#include "PresetJson.h"

#include "Dom/JsonObject.h"
#include "GameplayTagContainer.h"
#include "JsonObjectConverter.h"
#include "JsonObjectWrapper.h"
#include "Serialization/JsonReader.h"
#include "Serialization/JsonSerializer.h"
#include "UObject/StructOnScope.h"
#include "UObject/UnrealType.h"

namespace
{
	/** The converter fills only JsonObject, and an asset stores only JsonString: without this the state is lost with no error. */
	void FlushJsonString(FJsonObjectWrapper& Wrapper)
	{
		if (Wrapper.JsonString.IsEmpty() && Wrapper.JsonObject.IsValid())
		{
			Wrapper.JsonObjectToString(Wrapper.JsonString);
		}
	}

	void FinishImport(const UScriptStruct* Type, void* Struct)
	{
		for (TPropertyValueIterator<FStructProperty> It(Type, Struct); It; ++It)
		{
			void* Value = const_cast<void*>(It.Value());
			if (It.Key()->Struct == FJsonObjectWrapper::StaticStruct())
			{
				FlushJsonString(*static_cast<FJsonObjectWrapper*>(Value));
			}
			else if (It.Key()->Struct == FGameplayTagContainer::StaticStruct())
			{
				// Without parents, HasTag("Quest") misses "Quest.Ferry".
				static_cast<FGameplayTagContainer*>(Value)->FillParentTags();
				It.SkipRecursiveProperty();
			}
		}
	}
}

bool PresetJson::ToStruct(const FString& Json, const UScriptStruct* Type, void* OutStruct)
{
	TSharedPtr<FJsonObject> Object;
	if (!FJsonSerializer::Deserialize(TJsonReaderFactory<>::Create(Json), Object) || !Object.IsValid())
	{
		return false;
	}

	// The converter keeps old values for missing keys, and stops halfway on a bad one.
	FStructOnScope Fresh(Type);
	if (!FJsonObjectConverter::JsonObjectToUStruct(Object.ToSharedRef(), Type, Fresh.GetStructMemory(), 0, 0))
	{
		return false;
	}
	FinishImport(Type, Fresh.GetStructMemory());
	Type->CopyScriptStruct(OutStruct, Fresh.GetStructMemory());
	return true;
}
