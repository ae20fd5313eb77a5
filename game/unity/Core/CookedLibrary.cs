using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Security.Cryptography;
using System.Text;

namespace PresetStudio
{
    public sealed class CookedPresetException : Exception
    {
        public CookedPresetException(string message, Exception cause = null) : base(message, cause) { }
    }

    /// <summary>
    /// The output of `preset-studio cook`. Every file is checked against the manifest as it is read,
    /// and every failure is a CookedPresetException.
    /// </summary>
    public sealed class CookedLibrary
    {
        const int FormatVersion = 1;
        const string Manifest = "manifest.json";
        const string AssetPrefix = "preset_";

        // What follows the payload in a preset's file, now and in the first release.
        static readonly string[] Endings = { "}", "\n}\n" };

        readonly Func<string, byte[]> readFile;

        /// <summary>The named build that was cooked, or null.</summary>
        public string Build { get; }

        /// <summary>Null if the project has none.</summary>
        public string DefaultPreset { get; }

        /// <summary>Every preset in menu order, listed or not.</summary>
        public IReadOnlyList<CookedPreset> Presets { get; }

        public static CookedLibrary Open(string folder) => new CookedLibrary(name => File.ReadAllBytes(Path.Combine(folder, name)));

        /// <param name="readFile">Gives a cooked file's bytes by its name, where the files are in no folder.</param>
        public CookedLibrary(Func<string, byte[]> readFile)
        {
            this.readFile = readFile;
            try
            {
                var manifest = JsonReader.Read(Encoding.UTF8.GetString(Read(Manifest))) as JsonObject ?? new JsonObject();
                double version = manifest.Required<double>("formatVersion");
                if (version != FormatVersion)
                    throw new CookedPresetException($"{Manifest} has format version {version}. Update the Preset Studio package.");
                Build = manifest.Optional<string>("build");
                DefaultPreset = manifest.Optional<string>("defaultPreset");
                Presets = manifest.Required<List<object>>("presets").Select(entry => new CookedPreset(entry as JsonObject ?? new JsonObject())).ToList();
            }
            catch (Exception error) when (error is FormatException || error is InvalidCastException)
            {
                throw new CookedPresetException($"{Manifest} is not a cooked manifest: {error.Message}", error);
            }
        }

        /// <summary>What a character-select screen shows. A development build lists DevOnly presets too.</summary>
        public IReadOnlyList<CookedPreset> Listed(bool isDevelopment, string locale = null) =>
            Presets
                .Where(preset => preset.Availability == "Available" || (isDevelopment && preset.Availability == "DevOnly"))
                .Select(preset => preset.Localized(locale))
                .ToList();

        /// <summary>By name or alias, in any case, with or without "Preset_", and whatever its availability. Null if there is none.</summary>
        public CookedPreset Find(string name, string locale = null)
        {
            Func<string, bool> isWanted = candidate => NameKey(candidate) == NameKey(name ?? "");
            CookedPreset found = Presets.FirstOrDefault(preset => isWanted(preset.Name))
                ?? Presets.FirstOrDefault(preset => preset.Aliases.Any(isWanted));
            return found?.Localized(locale);
        }

        /// <summary>The payload as the text of a save, never parsed, so that no number is rounded.</summary>
        public string LoadSave(string name)
        {
            JsonObject entry = EntryOf(name);
            byte[] bytes = ReadChecked(entry, "file", "sha256") ?? new byte[0];
            int offset = (int)(entry.Get("payloadOffset") as double? ?? 0);
            int length = (int)(entry.Get("payloadLength") as double? ?? 0);
            bool fits = offset > 0 && length > 0 && length < bytes.Length - offset;
            if (!fits || !Endings.Contains(Encoding.UTF8.GetString(bytes, offset + length, bytes.Length - offset - length)))
                throw new CookedPresetException($"{entry.Get("file")} does not have the length that {Manifest} gives it. Cook again.");
            return Encoding.UTF8.GetString(bytes, offset, length);
        }

        /// <summary>The bytes of a PNG or JPEG file, or null if the preset has no icon.</summary>
        public byte[] LoadIcon(string name) => ReadChecked(EntryOf(name), "icon", "iconSha256");

        /// <summary>The preset in the game's own binary form, or null if it was not captured in one.</summary>
        public byte[] LoadSaveFile(string name) => ReadChecked(EntryOf(name), "saveFile", "saveSha256");

        JsonObject EntryOf(string name) => Find(name)?.Entry ?? throw new CookedPresetException($"No cooked preset is called \"{name}\".");

        byte[] ReadChecked(JsonObject entry, string fileKey, string hashKey)
        {
            var file = entry.Get(fileKey) as string;
            if (file == null) return null;
            byte[] bytes = Read(Path.GetFileName(file));
            if (entry.Get(hashKey) is string hash && hash != Sha256(bytes))
                throw new CookedPresetException($"{file} does not match its hash in {Manifest}. Cook again.");
            return bytes;
        }

        byte[] Read(string file)
        {
            try
            {
                return readFile(file) ?? throw new FileNotFoundException("It is missing.");
            }
            catch (Exception error) when (error is IOException || error is UnauthorizedAccessException)
            {
                throw new CookedPresetException($"{file} could not be read: {error.Message}", error);
            }
        }

        static string Sha256(byte[] bytes)
        {
            using (var algorithm = SHA256.Create()) return string.Concat(algorithm.ComputeHash(bytes).Select(part => part.ToString("x2")));
        }

        static string NameKey(string name)
        {
            string key = name.ToLowerInvariant();
            return key.StartsWith(AssetPrefix, StringComparison.Ordinal) ? key.Substring(AssetPrefix.Length) : key;
        }
    }
}
