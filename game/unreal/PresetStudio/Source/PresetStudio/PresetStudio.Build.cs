using UnrealBuildTool;

// The functions that the studio calls, and -Preset=. A UFUNCTION cannot be compiled out, so Shipping leaves out this whole module.
public class PresetStudio : ModuleRules
{
	public PresetStudio(ReadOnlyTargetRules Target) : base(Target)
	{
		PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
		PublicDependencyModuleNames.AddRange(new[] { "Core", "CoreUObject", "Engine" });
		PrivateDependencyModuleNames.AddRange(new[] { "PresetStudioRuntime" });
	}
}
