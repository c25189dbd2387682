#nullable enable
using System.Collections.Generic;

namespace Winnable
{
    /// <summary>Where a game stands.</summary>
    public enum Status
    {
        /// <summary>There is a move to make. The position may still be lost: ask for the outlook.</summary>
        Playing,
        /// <summary>The board is solved.</summary>
        Won,
        /// <summary>The move budget is spent.</summary>
        Failed,
        /// <summary>No move is legal. Undo or an aid may help. In an impartial game it is a defeat.</summary>
        Stuck,
    }

    /// <summary>A game as a request left it. Later requests do not change it.</summary>
    public sealed class State
    {
        internal State(JsonValue json) => Json = json;

        /// <summary>The whole reply.</summary>
        public JsonValue Json { get; }

        /// <summary>The game's name.</summary>
        public string Game => Json["game"].AsString();

        /// <summary>The level's code. Only the state that a deal returns has it.</summary>
        public string? Code => Json["code"].AsStringOrNull();

        /// <summary>The position as text. Unlike the view, it shows hidden pieces.</summary>
        public string Board => Json["board"].AsString();

        /// <summary>Everything needed to draw the board.</summary>
        public JsonValue View => Json["view"];

        /// <summary>Everything needed to animate the last move, undo or redo. Otherwise it is JSON's null.</summary>
        public JsonValue Change => Json["change"];

        /// <summary>Every change of the request, in the order to show them. There may be none.</summary>
        public IReadOnlyList<JsonValue> Changes =>
            Json["changes"].IsNull && !Change.IsNull ? new[] { Change } : Json["changes"].Items;

        /// <summary>Whether the game goes on.</summary>
        public Status Status => Json["status"].AsEnum(Status.Playing);

        /// <summary>The level's par. A pasted board has none.</summary>
        public long? Par => Json["par"].AsLongOrNull();

        /// <summary>Whether it is proved that nothing beats par.</summary>
        public bool IsParOptimal => Json["optimal"].AsBool();

        /// <summary>The moves that count against the budget.</summary>
        public long MovesUsed => Json["moves_used"].AsLong();

        /// <summary>What is left of the budget, if there is one.</summary>
        public long? MovesLeft => Json["moves_left"].AsLongOrNull();

        /// <summary>The aids still allowed, if they are limited.</summary>
        public long? AidsLeft => Json["aids_left"].AsLongOrNull();

        /// <summary>The undos still allowed, if they are limited.</summary>
        public long? UndosLeft => Json["undos_left"].AsLongOrNull();

        /// <summary>The hints given so far.</summary>
        public long HintsUsed => Json["hints_used"].AsLong();

        /// <summary>Whether an undo would succeed.</summary>
        public bool CanUndo => Json["can_undo"].AsBool();

        /// <summary>Whether a redo would succeed.</summary>
        public bool CanRedo => Json["can_redo"].AsBool();

        /// <summary>Whether the budget is lifted.</summary>
        public bool IsCalm => Json["calm"].AsBool();

        /// <summary>Whether the solution is being played back.</summary>
        public bool IsPlayback => Json["playback"].AsBool();

        /// <summary>The score, once the game is won.</summary>
        public Score? Score => Json["score"].IsNull ? null : new Score(Json["score"]);
    }

    /// <summary>How well a game was won.</summary>
    public sealed class Score
    {
        internal Score(JsonValue json) => Json = json;

        /// <summary>The score as data.</summary>
        public JsonValue Json { get; }

        /// <summary>The moves that it took.</summary>
        public long MovesUsed => Json["moves_used"].AsLong();

        /// <summary>The level's par. A pasted board has none.</summary>
        public long? Par => Json["par"].AsLongOrNull();

        /// <summary>1 to 3. There are none without a par, in a playback, or where every win is as long.</summary>
        public int? Stars => (int?)Json["stars"].AsLongOrNull();

        /// <summary>The aids played.</summary>
        public long AidsUsed => Json["aids_used"].AsLong();

        /// <summary>The hints given.</summary>
        public long HintsUsed => Json["hints_used"].AsLong();

        /// <summary>The undos made.</summary>
        public long UndosUsed => Json["undos_used"].AsLong();

        /// <summary>Whether the solution was played back.</summary>
        public bool IsPlayback => Json["playback"].AsBool();
    }
}
