using UnrealBuildTool;

// What a game links against, in every build.
public class PresetStudioRuntime : ModuleRules
{
	public PresetStudioRuntime(ReadOnlyTargetRules Target) : base(Target)
	{
		PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
		PublicDependencyModuleNames.AddRange(new[] { "Core", "CoreUObject", "Engine" });
		PrivateDependencyModuleNames.AddRange(new[] { "GameplayTags", "Json", "JsonUtilities" });
	}
}
