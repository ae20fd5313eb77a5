using System;
using System.Collections.Generic;
using System.Linq;

namespace PresetStudio
{
    /// <summary>What a character-select screen shows of a preset, in one language.</summary>
    public sealed class CookedPreset
    {
        public string Name { get; }
        public IReadOnlyList<string> Aliases { get; }
        public string DisplayName { get; }
        public string Description { get; }
        public string ClassTag { get; }

        /// <summary>Available, DevOnly or Hidden.</summary>
        public string Availability { get; }

        /// <summary>The project's own card fields: strings, doubles and bools.</summary>
        public IReadOnlyDictionary<string, object> Fields { get; }

        internal JsonObject Entry { get; }

        internal CookedPreset(JsonObject entry, string locale = null)
        {
            Entry = entry;
            Name = entry.Required<string>("name");
            Aliases = entry.Required<List<object>>("aliases").Cast<string>().ToList();
            DisplayName = TextIn(locale, "displayName");
            Description = TextIn(locale, "description");
            ClassTag = entry.Required<string>("classTag");
            Availability = entry.Required<string>("availability");
            Fields = entry.Optional("fields", new JsonObject());
        }

        /// <summary>Each text falls back by itself: pt-BR, then pt, then the source.</summary>
        public CookedPreset Localized(string locale) => new CookedPreset(Entry, locale);

        string TextIn(string locale, string field)
        {
            string wanted = LocaleKey(locale ?? "");
            return Entry.Optional("translations", new JsonObject())
                .Where(translation => wanted.StartsWith(LocaleKey(translation.Key), StringComparison.Ordinal))
                .OrderByDescending(translation => translation.Key.Length)
                .Select(translation => ((JsonObject)translation.Value).Optional<string>(field))
                .FirstOrDefault(text => !string.IsNullOrEmpty(text)) ?? Entry.Required<string>(field);
        }

        // Equal for pt-BR, pt_br and pt_BR.UTF-8. The last hyphen keeps "fi" from matching "fil".
        static string LocaleKey(string locale) => locale.Trim().Split('.', '@')[0].Replace('_', '-').ToLowerInvariant() + "-";
    }
}
