#nullable enable
using System;

namespace Winnable
{
    /// <summary>Why a request was refused. Kinds never change, and messages may.</summary>
    public enum ErrorKind
    {
        /// <summary>The native library is newer than this wrapper, and has a further kind.</summary>
        Other,
        /// <summary>A fault in the library ended the game. Deal or load another.</summary>
        Internal,
        /// <summary>The request is not JSON, or not one of the requests.</summary>
        BadRequest,
        /// <summary>The request needs a game, or unfinished work, and there is none.</summary>
        NotStarted,
        /// <summary>The game is not known, or not built in.</summary>
        UnknownGame,
        /// <summary>A spec has an unknown field or a bad value.</summary>
        BadSpec,
        /// <summary>The text is not a level code.</summary>
        BadCode,
        /// <summary>The text is not a board of the game.</summary>
        BadBoard,
        /// <summary>The text is not a move of the game.</summary>
        BadMove,
        /// <summary>The save is damaged or breaks the rules.</summary>
        BadSave,
        /// <summary>The code or save was made by a later release.</summary>
        Newer,
        /// <summary>The spec deals no level for this seed.</summary>
        CannotDeal,
        /// <summary>The rules forbid the move.</summary>
        IllegalMove,
        /// <summary>The game is over.</summary>
        AlreadyWon,
        /// <summary>The move budget is spent.</summary>
        OutOfMoves,
        /// <summary>The aid limit is reached.</summary>
        OutOfAids,
        /// <summary>The history is empty, or ends in a kept aid.</summary>
        NothingToUndo,
        /// <summary>No move has been undone since the last one played.</summary>
        NothingToRedo,
        /// <summary>The undo limit is reached.</summary>
        OutOfUndos,
        /// <summary>An ordinary move was to be kept.</summary>
        NotAnAid,
        /// <summary>A pasted board has no solution to play back until a hint has found one.</summary>
        NoKnownLine,
        /// <summary>A pasted board or a random deal is no level, so it cannot be rated or packed.</summary>
        NoLevel,
        /// <summary>The file holds no layout that can be read.</summary>
        BadLayout,
        /// <summary>The submitted moves earn no score.</summary>
        NotWon,
        /// <summary>The work needs more effort or memory than it may have.</summary>
        OverLimit,
    }

    /// <summary>A refused request. The game is as it was, unless the kind is <c>Internal</c>.</summary>
    public sealed class WinnableException : Exception
    {
        internal WinnableException(ErrorKind kind, string message, string? reason = null, string? field = null)
            : base(message) => (Kind, Reason, Field) = (kind, reason, field);

        /// <summary>What went wrong.</summary>
        public ErrorKind Kind { get; }

        /// <summary>Why a move is illegal, as a word of its game such as <c>covered</c> or <c>full</c>.</summary>
        public string? Reason { get; }

        /// <summary>The field of the request, or the option of the spec, that is at fault.</summary>
        public string? Field { get; }

        internal static WinnableException? From(JsonValue error) => error.IsNull
            ? null
            : new WinnableException(
                error["kind"].AsEnum(ErrorKind.Other),
                error["message"].AsString(),
                error["reason"].AsStringOrNull(),
                error["field"].AsStringOrNull());

        /// <summary>Gives the reply back, unless it is an error.</summary>
        internal static JsonValue ThrowIfError(JsonValue reply) =>
            From(reply["error"]) is WinnableException error ? throw error : reply;

        /// <summary>Reads a caller's JSON, whose faults get the same kind as the library's.</summary>
        internal static JsonValue Parse(string json, ErrorKind kind)
        {
            try
            {
                return JsonValue.Parse(json);
            }
            catch (FormatException cause)
            {
                throw new WinnableException(kind, cause.Message);
            }
        }
    }
}
