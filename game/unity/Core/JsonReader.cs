using System;
using System.Collections.Generic;
using System.Globalization;
using System.Text;
using System.Text.RegularExpressions;

namespace PresetStudio
{
    /// <summary>
    /// Reads messages and manifests. Unity's .NET has no System.Text.Json, JsonUtility reads no dictionary, and a
    /// dependency on Json.NET would clash with a game's own copy.
    /// </summary>
    public sealed class JsonReader
    {
        // A stack overflow cannot be caught, and would end the game.
        const int MaxDepth = 100;
        static readonly Regex Number = new Regex(@"\G-?(0|[1-9][0-9]*)(\.[0-9]+)?([eE][+-]?[0-9]+)?");

        readonly string text;
        int position;

        JsonReader(string text) => this.text = text;

        /// <summary>Gives a JsonObject, a List of objects, a string, a double, a bool or null. Throws FormatException.</summary>
        public static object Read(string text)
        {
            var reader = new JsonReader(text);
            object value = reader.ReadValue(0);
            reader.SkipSpace();
            if (reader.position < text.Length) throw reader.Invalid();
            return value;
        }

        object ReadValue(int depth)
        {
            if (depth > MaxDepth) throw new FormatException($"JSON nested deeper than {MaxDepth} levels.");
            if (Take("{")) return ReadObject(depth);
            if (Take("[")) return ReadArray(depth);
            if (Take("\"")) return ReadString();
            if (Take("true")) return true;
            if (Take("false")) return false;
            if (Take("null")) return null;
            return ReadNumber();
        }

        JsonObject ReadObject(int depth)
        {
            var members = new JsonObject();
            if (Take("}")) return members;
            do
            {
                Expect("\"");
                string key = ReadString();
                Expect(":");
                members[key] = ReadValue(depth + 1);
            } while (Take(","));
            Expect("}");
            return members;
        }

        List<object> ReadArray(int depth)
        {
            var items = new List<object>();
            if (Take("]")) return items;
            do items.Add(ReadValue(depth + 1));
            while (Take(","));
            Expect("]");
            return items;
        }

        string ReadString()
        {
            var result = new StringBuilder();
            for (char next = Next(); next != '"'; next = Next())
            {
                if (next < ' ') throw Invalid();
                result.Append(next == '\\' ? ReadEscape() : next);
            }
            return result.ToString();
        }

        char ReadEscape()
        {
            char letter = Next();
            if (letter == 'u') return (char)ushort.Parse($"{Next()}{Next()}{Next()}{Next()}", NumberStyles.AllowHexSpecifier);
            int index = "\"\\/bfnrt".IndexOf(letter);
            if (index < 0) throw Invalid();
            return "\"\\/\b\f\n\r\t"[index];
        }

        double ReadNumber()
        {
            Match token = Number.Match(text, position);
            if (!double.TryParse(token.Value, NumberStyles.Float, CultureInfo.InvariantCulture, out double number)) throw Invalid();
            position += token.Length;
            return number;
        }

        char Next()
        {
            if (position == text.Length) throw Invalid();
            return text[position++];
        }

        bool Take(string token)
        {
            SkipSpace();
            if (string.CompareOrdinal(text, position, token, 0, token.Length) != 0) return false;
            position += token.Length;
            return true;
        }

        void Expect(string token)
        {
            if (!Take(token)) throw Invalid();
        }

        void SkipSpace()
        {
            while (position < text.Length && " \t\r\n".IndexOf(text[position]) >= 0) position++;
        }

        FormatException Invalid() => new FormatException($"Invalid JSON at character {position}.");
    }
}
