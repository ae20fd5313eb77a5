using System;

namespace PresetStudio.Bridge
{
    enum ErrorCode
    {
        ParseError = -32700,
        InvalidRequest = -32600,
        UnknownMethod = -32601,
        InvalidParams = -32602,
        Internal = -32603,
        NotReady = -32001,
        NotAuthority = -32002,
        BadToken = -32003,
        RestoreFailed = -32004,
    }

    /// <summary>A failure that is sent to the client with one of the protocol's error codes.</summary>
    sealed class Refusal : Exception
    {
        public ErrorCode Code { get; }

        public Refusal(ErrorCode code, string message) : base(message) => Code = code;
    }
}
