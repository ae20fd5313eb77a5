using System;
using System.IO;
using System.Net.Sockets;
using System.Security.Cryptography;
using System.Text;

namespace PresetStudio.Bridge
{
    /// <summary>One client, on a thread of its own. Its requests are answered one at a time, in order.</summary>
    sealed class Connection
    {
        const int MaxMessageBytes = 256 * 1024 * 1024;

        // A program without the token must not be able to fill the game's memory.
        const int MaxBytesBeforeHello = 1024 * 1024;

        static readonly Encoding Utf8 = new UTF8Encoding(false, throwOnInvalidBytes: true);

        readonly NetworkStream stream;
        readonly Stream input;
        readonly Methods methods;
        readonly string token;
        bool isTrusted;

        public Connection(NetworkStream stream, Methods methods, string token)
        {
            this.stream = stream;
            this.methods = methods;
            this.token = token;
            input = new BufferedStream(stream, 64 * 1024);
        }

        /// <summary>Returns when the client has finished, or is to be dropped.</summary>
        public void Serve()
        {
            for (byte[] line = ReadLine(); line != null; line = isTrusted ? ReadLine() : null) Answer(line);
        }

        byte[] ReadLine()
        {
            int limit = isTrusted ? MaxMessageBytes : MaxBytesBeforeHello;
            var line = new MemoryStream();
            for (int next = input.ReadByte(); next >= 0; next = input.ReadByte())
            {
                if (next == '\n' && line.Length > 0) return line.ToArray();
                if (next > ' ' || line.Length > 0) line.WriteByte((byte)next);
                if (line.Length <= limit) continue;
                Refuse(null, new Refusal(ErrorCode.ParseError, $"The message is over {limit / (1024 * 1024)} MB."));
                break;
            }
            return null;
        }

        void Answer(byte[] line)
        {
            object id = null;
            bool isNotification = false;
            try
            {
                JsonObject request = ParseRequest(line);
                isNotification = !request.TryGetValue("id", out id);
                JsonObject result = Dispatch((string)request["method"], request.Get("params") as JsonObject ?? new JsonObject());
                if (!isNotification) Send(id, "result", result);
            }
            catch (Exception error)
            {
                if (!isNotification || !isTrusted) Refuse(id, error);
            }
        }

        JsonObject Dispatch(string method, JsonObject parameters)
        {
            if (method == "hello") return Greet(parameters);
            if (!isTrusted) throw new Refusal(ErrorCode.BadToken, "The first message must be hello, with the token.");
            return methods.Call(method, parameters);
        }

        JsonObject Greet(JsonObject parameters)
        {
            isTrusted = false;
            byte[] given = Encoding.UTF8.GetBytes(parameters.Get("token") as string ?? "");
            if (!CryptographicOperations.FixedTimeEquals(given, Encoding.UTF8.GetBytes(token)))
                throw new Refusal(ErrorCode.BadToken, "The token is not the one that this game announced.");
            if (parameters.Get("protocol") as double? != BridgeServer.Protocol)
                throw new Refusal(ErrorCode.InvalidParams, $"This game speaks protocol {BridgeServer.Protocol}.");
            isTrusted = true;
            return methods.Hello();
        }

        void Refuse(object id, Exception error)
        {
            ErrorCode code = (error as Refusal)?.Code ?? ErrorCode.Internal;
            Send(id, "error", new JsonObject { ["code"] = (int)code, ["message"] = error.Message });
        }

        void Send(object id, string kind, JsonObject content)
        {
            byte[] line = Utf8.GetBytes(new JsonObject { ["jsonrpc"] = "2.0", ["id"] = id, [kind] = content } + "\n");
            stream.Write(line, 0, line.Length);
        }

        static JsonObject ParseRequest(byte[] line)
        {
            JsonObject request;
            try
            {
                request = JsonReader.Read(Utf8.GetString(line)) as JsonObject;
            }
            catch (Exception error) when (error is FormatException || error is DecoderFallbackException)
            {
                throw new Refusal(ErrorCode.ParseError, "The message is not JSON in UTF-8.");
            }
            if (request?.Get("jsonrpc") as string != "2.0" || !(request.Get("method") is string))
                throw new Refusal(ErrorCode.InvalidRequest, "The message is not a JSON-RPC 2.0 request.");
            return request;
        }
    }
}
