using System.Collections.Generic;
using System.Threading.Tasks;

namespace PresetStudio
{
    /// <summary>
    /// What the bridge needs from a game, which it calls on the game's main thread only.
    /// It is in every build, so that implementing it needs no #if.
    /// </summary>
    public interface IPresetHost
    {
        /// <summary>The name in preset-project.json.</summary>
        string Game { get; }

        /// <summary>Shown in the studio, and recorded when a preset passes verify.</summary>
        string Build { get; }

        /// <summary>The local players' names. Empty while the game is starting.</summary>
        IReadOnlyList<string> Players { get; }

        /// <summary>False on a client of another machine's game.</summary>
        bool HasAuthority { get; }

        /// <summary>Gives null while the player has no character.</summary>
        Task<CapturedSave> Capture(int player);

        /// <summary>Ends once the character is restored, read-only. Throws if it cannot be.</summary>
        Task Play(PlayRequest request);
    }

    /// <summary>A host that `preset-studio sync` can read.</summary>
    public interface IDescribingHost : IPresetHost
    {
        /// <summary>Gives null while the game's data is still loading.</summary>
        Task<GameDescription> Describe();
    }

    public sealed class CapturedSave
    {
        /// <summary>JSON text.</summary>
        public string Save;

        /// <summary>The stamp of the request that this character came from, if it came from one.</summary>
        public string Stamp;

        /// <summary>The bytes of a PNG or JPEG file, or null.</summary>
        public byte[] Thumbnail;
    }

    public sealed class PlayRequest
    {
        public string Name;
        public string Save;

        /// <summary>Keep it for Capture until another character is loaded.</summary>
        public string Stamp;

        public int Player;

        /// <summary>Null for the location in the save.</summary>
        public string StartNode;
    }

    /// <summary>Each part is JSON text, or null to leave it to the project.</summary>
    public sealed class GameDescription
    {
        /// <summary>A JSON Schema of the save.</summary>
        public string Schema;

        /// <summary>As in catalog.json.</summary>
        public string Catalog;
    }
}
