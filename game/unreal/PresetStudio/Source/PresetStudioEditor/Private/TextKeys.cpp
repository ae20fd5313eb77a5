#include "TextKeys.h"

#include "UObject/Class.h"
#include "UObject/Object.h"
#include "UObject/TextProperty.h"
#include "UObject/UnrealType.h"

namespace
{
	bool HasKey(const FText& Text)
	{
		return Text.IsFromStringTable() || FTextInspector::GetKey(Text).IsSet();
	}

	/** By source, since what a text displays depends on the editor's language. */
	bool HasSameSource(const FText& A, const FText& B)
	{
		return FTextInspector::GetSourceString(A)->Equals(*FTextInspector::GetSourceString(B), ESearchCase::CaseSensitive);
	}
}

FTextKeys::FTextKeys(const UObject* Asset)
{
	for (TPropertyValueIterator<FTextProperty> It(Asset->GetClass(), Asset); It; ++It)
	{
		Texts.FindOrAdd(It.Key()).Add(*static_cast<const FText*>(It.Value()));
	}
}

void FTextKeys::RestoreUnchanged(UObject* Asset)
{
	for (TPropertyValueIterator<FTextProperty> It(Asset->GetClass(), Asset); It; ++It)
	{
		FText& Text = *static_cast<FText*>(const_cast<void*>(It.Value()));
		TArray<FText>& Before = Texts.FindOrAdd(It.Key());
		const int32 Index = Before.IndexOfByPredicate([&Text](const FText& Old) { return HasSameSource(Old, Text); });
		if (Index == INDEX_NONE)
		{
			continue;
		}
		// A key that the preset spells out, as in NSLOCTEXT(...), wins.
		if (!HasKey(Text))
		{
			Text = Before[Index];
		}
		// Equal words may have different translations, so each key is given back once, in order.
		Before.RemoveAt(Index);
	}
}
