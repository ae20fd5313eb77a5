using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Text;

namespace PresetStudio
{
    /// <summary>A JSON object. Its values are objects, sequences, strings, numbers, bools and null.</summary>
    public sealed class JsonObject : Dictionary<string, object>
    {
        /// <summary>Null for a missing key.</summary>
        public object Get(string key) => TryGetValue(key, out object value) ? value : null;

        /// <summary>Throws FormatException if the value is missing or of another type.</summary>
        public T Required<T>(string key)
        {
            if (!(Get(key) is T)) throw new FormatException($"\"{key}\" is missing or of the wrong type.");
            return (T)this[key];
        }

        public T Optional<T>(string key, T fallback = default(T)) => Get(key) == null ? fallback : Required<T>(key);

        /// <summary>The object as JSON, on one line.</summary>
        public override string ToString()
        {
            var json = new StringBuilder();
            Write(json, this);
            return json.ToString();
        }

        static void Write(StringBuilder json, object value)
        {
            if (value == null) json.Append("null");
            else if (value is string text) WriteString(json, text);
            else if (value is bool flag) json.Append(flag ? "true" : "false");
            else if (value is JsonObject members) WriteAll(json, '{', members, '}');
            else if (value is IEnumerable items) WriteAll(json, '[', items, ']');
            else if (value is KeyValuePair<string, object> member) WriteMember(json, member);
            else if (value is double number) json.Append(number.ToString("R", CultureInfo.InvariantCulture));
            else json.Append(Convert.ToString(value, CultureInfo.InvariantCulture));
        }

        static void WriteAll(StringBuilder json, char open, IEnumerable items, char close)
        {
            json.Append(open);
            string separator = "";
            foreach (object item in items)
            {
                Write(json.Append(separator), item);
                separator = ",";
            }
            json.Append(close);
        }

        static void WriteMember(StringBuilder json, KeyValuePair<string, object> member)
        {
            WriteString(json, member.Key);
            Write(json.Append(':'), member.Value);
        }

        static void WriteString(StringBuilder json, string text)
        {
            json.Append('"');
            foreach (char next in text)
            {
                if (next == '"' || next == '\\') json.Append('\\').Append(next);
                // Half of a surrogate pair has no UTF-8, and survives only as an escape.
                else if (next < ' ' || char.IsSurrogate(next)) json.Append("\\u").Append(((int)next).ToString("x4"));
                else json.Append(next);
            }
            json.Append('"');
        }
    }
}
