using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using PresetStudio;

/// <summary>A game just big enough to show a host.</summary>
public sealed class Lighthouse : IDescribingHost
{
    static readonly Dictionary<string, string> Items = new Dictionary<string, string>
    {
        ["oil"] = "Lamp oil", ["rope"] = "Rope", ["match"] = "Match", ["biscuit"] = "Ship’s biscuit", ["lens"] = "Spare lens",
    };

    static readonly Dictionary<string, string> Rooms = new Dictionary<string, string>
    {
        ["beach"] = "Beach", ["cellar"] = "Cellar", ["stairs"] = "Stairs", ["lamp_room"] = "Lamp room",
    };

    readonly string profileId = Guid.NewGuid().ToString("N");
    Hero hero = new Hero { Name = "Ada", Coins = 3, Room = "beach", Bag = { ["oil"] = 1 } };

    /// <summary>A real game would render one for each capture.</summary>
    public byte[] Portrait { get; set; }

    public string Game => "Lighthouse";
    public string Build => "example-1.0";
    public IReadOnlyList<string> Players => new[] { hero.Name };
    public bool HasAuthority => true;

    public Task<CapturedSave> Capture(int player)
    {
        var save = new JsonObject
        {
            ["version"] = 1,
            ["profile_id"] = profileId,
            ["saved_at"] = DateTimeOffset.UtcNow.ToUnixTimeSeconds(),
            ["name"] = hero.Name,
            ["coins"] = hero.Coins,
            ["room"] = hero.Room,
            ["bag"] = hero.Bag.Select(stack => new JsonObject { ["item"] = stack.Key, ["count"] = stack.Value }),
        };
        return Task.FromResult(new CapturedSave { Save = save.ToString(), Stamp = hero.Stamp, Thumbnail = Portrait });
    }

    public Task Play(PlayRequest request)
    {
        Load(request.Save, request.StartNode);
        hero.Stamp = request.Stamp;
        return Task.CompletedTask;
    }

    public Task<GameDescription> Describe()
    {
        var count = new JsonObject { ["type"] = "integer", ["minimum"] = 1, ["default"] = 1 };
        JsonObject stack = Record(new JsonObject { ["item"] = Field("string"), ["count"] = count }, "item");
        JsonObject schema = Record(new JsonObject
        {
            ["version"] = Field("integer"),
            ["profile_id"] = Field("string"),
            ["saved_at"] = Field("integer"),
            ["name"] = Field("string"),
            ["coins"] = new JsonObject { ["type"] = "integer", ["minimum"] = 0 },
            ["room"] = Field("string"),
            ["bag"] = new JsonObject { ["type"] = "array", ["items"] = stack },
        }, "version");
        var catalog = new JsonObject { ["tables"] = new JsonObject { ["items"] = Table(Items), ["rooms"] = Table(Rooms) } };
        return Task.FromResult(new GameDescription { Schema = schema.ToString(), Catalog = catalog.ToString() });
    }

    /// <summary>A save that fails leaves the hero as it was.</summary>
    public void Load(string text, string startRoom = null)
    {
        var save = JsonReader.Read(text) as JsonObject ?? throw new FormatException("This is not a Lighthouse save.");
        var loaded = new Hero
        {
            Name = save.Optional("name", ""),
            Coins = (int)save.Optional("coins", 0.0),
            Room = startRoom ?? save.Optional("room", "beach"),
        };
        if (!Rooms.ContainsKey(loaded.Room)) throw new FormatException($"The lighthouse has no room \"{loaded.Room}\".");
        foreach (JsonObject stack in save.Optional("bag", new List<object>()))
        {
            string item = stack.Required<string>("item");
            if (Items.ContainsKey(item)) loaded.Bag[item] = (int)stack.Optional("count", 1.0);
        }
        hero = loaded;
    }

    static JsonObject Field(string type) => new JsonObject { ["type"] = type };

    static JsonObject Record(JsonObject properties, params string[] required) =>
        new JsonObject { ["type"] = "object", ["required"] = required, ["properties"] = properties };

    static IEnumerable<JsonObject> Table(Dictionary<string, string> names) =>
        names.Select(entry => new JsonObject { ["id"] = entry.Key, ["name"] = entry.Value });

    sealed class Hero
    {
        public string Name;
        public int Coins;
        public string Room;
        public string Stamp;
        public readonly Dictionary<string, int> Bag = new Dictionary<string, int>();
    }
}
