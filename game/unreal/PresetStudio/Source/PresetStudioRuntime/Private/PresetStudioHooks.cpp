#include "PresetStudioHooks.h"

FPresetStudioHooks& FPresetStudioHooks::Get()
{
	static FPresetStudioHooks Hooks;
	return Hooks;
}
