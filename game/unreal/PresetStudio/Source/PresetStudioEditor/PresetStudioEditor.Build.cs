using UnrealBuildTool;

// The commandlet that imports cooked presets.
public class PresetStudioEditor : ModuleRules
{
	public PresetStudioEditor(ReadOnlyTargetRules Target) : base(Target)
	{
		PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
		PublicDependencyModuleNames.AddRange(new[] { "Core", "CoreUObject", "Engine" });
		PrivateDependencyModuleNames.AddRange(new[] { "GameplayTags", "ImageCore", "Json", "JsonUtilities", "PresetStudioRuntime" });
	}
}
