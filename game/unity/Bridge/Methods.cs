using System;
using System.Linq;
using System.Threading.Tasks;

namespace PresetStudio.Bridge
{
    /// <summary>The protocol's methods. They are called on a connection's thread, and reach the host on the game's.</summary>
    sealed class Methods
    {
        // Both are well short of what the studio waits.
        const int HelloWaitMs = 500;
        const int CallWaitMs = 3000;

        readonly IPresetHost host;
        readonly MainThread mainThread;
        volatile JsonObject lastStatus;

        public Methods(IPresetHost host, MainThread mainThread)
        {
            this.host = host;
            this.mainThread = mainThread;
            lastStatus = Status();
        }

        /// <summary>While a load blocks the game's thread, the last answer stands.</summary>
        public JsonObject Hello()
        {
            try
            {
                return lastStatus = mainThread.Call(() => Task.FromResult(Status()), HelloWaitMs);
            }
            catch (Refusal)
            {
                return lastStatus;
            }
        }

        public JsonObject Call(string method, JsonObject parameters)
        {
            if (method == "capture") return Capture(PlayerOf(parameters));
            if (method == "play") return Play(PlayRequestOf(parameters));
            if (method == "describe" && host is IDescribingHost describing) return Describe(describing);
            throw new Refusal(ErrorCode.UnknownMethod, $"There is no method \"{method}\".");
        }

        JsonObject Status() => new JsonObject
        {
            ["protocol"] = BridgeServer.Protocol,
            ["game"] = host.Game,
            ["build"] = host.Build ?? "",
            ["players"] = host.Players.Select((name, index) => new JsonObject { ["index"] = index, ["name"] = name ?? "" }).ToList(),
            ["capabilities"] = host is IDescribingHost ? new[] { "capture", "play", "describe" } : new[] { "capture", "play" },
        };

        JsonObject Capture(int player)
        {
            CapturedSave captured = CallFor(player, () => host.Capture(player));
            if (captured?.Save == null) throw new Refusal(ErrorCode.NotReady, $"Player {player} has no character in play.");
            var result = new JsonObject { ["save"] = captured.Save };
            // A domain reload turns a null string into an empty one.
            if (!string.IsNullOrEmpty(captured.Stamp)) result["stamp"] = captured.Stamp;
            if (captured.Thumbnail != null) result["thumbnail"] = Convert.ToBase64String(captured.Thumbnail);
            return result;
        }

        JsonObject Play(PlayRequest request) => CallFor(request.Player, async () =>
        {
            try
            {
                await host.Play(request).ConfigureAwait(false);
                return new JsonObject();
            }
            catch (Exception error)
            {
                throw new Refusal(ErrorCode.RestoreFailed, error.Message);
            }
        });

        // Needs no player and no authority, since it is about the build.
        JsonObject Describe(IDescribingHost describing)
        {
            GameDescription description = mainThread.Call(() => describing.Describe(), CallWaitMs);
            if (description == null) throw new Refusal(ErrorCode.NotReady, "The game is still loading.");
            return new JsonObject { ["schema"] = description.Schema, ["catalog"] = description.Catalog };
        }

        T CallFor<T>(int player, Func<Task<T>> call) => mainThread.Call(() =>
        {
            if (!host.HasAuthority) throw new Refusal(ErrorCode.NotAuthority, "This game is a client. Its server holds the character.");
            int count = host.Players.Count;
            if (count == 0) throw new Refusal(ErrorCode.NotReady, "The game is still loading.");
            if (player >= count) throw new Refusal(ErrorCode.InvalidParams, $"The game has no player {player}.");
            return call();
        }, CallWaitMs);

        static int PlayerOf(JsonObject parameters)
        {
            double player = (parameters.Get("player") ?? 0.0) as double? ?? -1;
            if (player < 0 || player != (int)player) throw new Refusal(ErrorCode.InvalidParams, "\"player\" must be a whole number from 0.");
            return (int)player;
        }

        static PlayRequest PlayRequestOf(JsonObject parameters)
        {
            try
            {
                string startNode = parameters.Optional<string>("startNode");
                return new PlayRequest
                {
                    Name = parameters.Required<string>("name"),
                    Save = parameters.Required<string>("save"),
                    Stamp = parameters.Required<string>("stamp"),
                    Player = PlayerOf(parameters),
                    StartNode = startNode == "" ? null : startNode,
                };
            }
            catch (FormatException error)
            {
                throw new Refusal(ErrorCode.InvalidParams, error.Message);
            }
        }
    }
}
