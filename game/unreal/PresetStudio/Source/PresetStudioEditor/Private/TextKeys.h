#pragma once

#include "CoreMinimal.h"

class FTextProperty;
class UObject;

/**
 * An asset's texts from before an import. The JSON converter makes texts without a key and saving gives each a new one,
 * which would orphan the translations that were gathered under the old.
 */
class FTextKeys
{
public:
	explicit FTextKeys(const UObject* Asset);

	/** Puts back each text that its property still holds with the same words, even at another place in a list. */
	void RestoreUnchanged(UObject* Asset);

private:
	TMap<const FTextProperty*, TArray<FText>> Texts;
};
