using System;
using System.Linq;
using System.Text;
using System.Threading.Tasks;
using PresetStudio;
using PresetStudio.Bridge;

/// <summary>
/// Runs Lighthouse with no engine, until Enter. --cooked=DIR lists the presets in a cooked folder,
/// --locale=CODE in that language, and --preset=NAME starts as one of them.
/// </summary>
static class Program
{
    const int FrameMs = 16;

    static int Main(string[] arguments)
    {
        Console.OutputEncoding = new UTF8Encoding(false);
        var game = new Lighthouse();
        try
        {
            if (Flag(arguments, "cooked") != null) StartFromCooked(game, arguments);
        }
        catch (Exception error) when (error is CookedPresetException || error is FormatException)
        {
            Console.Error.WriteLine(error.Message);
            return 1;
        }

        using (var bridge = new BridgeServer(game))
        {
            Console.WriteLine($"Playing as {game.Players[0]}.");
            Task enter = Task.Run(() => Console.ReadLine());
            while (!enter.Wait(FrameMs)) bridge.Update();
        }
        return 0;
    }

    static void StartFromCooked(Lighthouse game, string[] arguments)
    {
        CookedLibrary library = CookedLibrary.Open(Flag(arguments, "cooked"));
        foreach (CookedPreset preset in library.Listed(isDevelopment: true, locale: Flag(arguments, "locale")))
            Console.WriteLine($"Menu: {preset.DisplayName}{(library.LoadIcon(preset.Name) == null ? "" : " (with icon)")}");
        string name = Flag(arguments, "preset") ?? library.DefaultPreset;
        game.Load(library.LoadSave(name));
        game.Portrait = library.LoadIcon(name);
    }

    static string Flag(string[] arguments, string name) =>
        arguments.FirstOrDefault(argument => argument.StartsWith($"--{name}=", StringComparison.Ordinal))?.Split(new[] { '=' }, 2)[1];
}
