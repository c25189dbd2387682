#nullable enable
using System.Collections.Generic;
using System.Linq;

namespace Winnable
{
    /// <summary>What a solver concluded.</summary>
    public enum Verdict
    {
        /// <summary>The search ran out of effort or memory.</summary>
        Unknown,
        /// <summary>A line wins.</summary>
        Solved,
        /// <summary>It is proved that no line wins.</summary>
        Unsolvable,
    }

    /// <summary>The end of a search.</summary>
    public sealed class Conclusion
    {
        private readonly JsonValue json;

        internal Conclusion(JsonValue json) => this.json = json;

        /// <summary>Whether the position can be won.</summary>
        public Verdict Verdict => json["verdict"].AsEnum(Verdict.Unknown);

        /// <summary>Why no line wins, or which limit stopped the search.</summary>
        public string? Reason => json["reason"].AsStringOrNull();

        /// <summary>The moves that win, if a line was found.</summary>
        public IReadOnlyList<string>? Solution => json["solution"].IsNull ? null : json["solution"].AsStrings();

        /// <summary>Whether it is proved that no shorter line wins.</summary>
        public bool IsOptimal => json["optimal"].AsBool();
    }

    /// <summary>How the simulated casual player does on a level.</summary>
    public sealed class Rating
    {
        internal Rating(JsonValue json) => (WinRate, ParRate) = (json["win_rate"].AsInt(), json["par_rate"].AsInt());

        /// <summary>The percent of its games that it wins.</summary>
        public int WinRate { get; }

        /// <summary>The percent of its games that it wins within par.</summary>
        public int ParRate { get; }
    }

    /// <summary>A level code, and what it holds.</summary>
    public sealed class Decoded
    {
        internal Decoded(JsonValue json) =>
            (Code, Spec, Seed) = (json["code"].AsString(), new Spec(json["spec"]), json["seed"].AsString());

        /// <summary>The code as it is written, whatever case and dashes it was given in.</summary>
        public string Code { get; }

        /// <summary>The game and its options.</summary>
        public Spec Spec { get; }

        /// <summary>The seed, as a number in decimal.</summary>
        public string Seed { get; }
    }

    /// <summary>A stack of places for tiles.</summary>
    public sealed class Layout
    {
        private readonly JsonValue json;

        internal Layout(JsonValue json) => this.json = json;

        /// <summary>Its name.</summary>
        public string Name => json["name"].AsString();

        /// <summary>How many tiles it holds.</summary>
        public int Tiles => json["tiles"].AsInt();

        /// <summary>How many layers it has.</summary>
        public int Layers => json["layers"].AsInt();

        /// <summary>The text to give as a spec's <c>layout</c>.</summary>
        public string Text => json["layout"].AsString();
    }

    // The requests that change no game.
    public sealed partial class WinnableGame
    {
        /// <summary>Solves the position, whatever moves are left. It counts no hint.</summary>
        public Conclusion Solve(long? effort = null) => new Conclusion(Request(SolveRequest(effort)));

        /// <summary>The same in slices.</summary>
        public Work<Conclusion> StartSolve(long? effort = null) =>
            new Work<Conclusion>(channel, SolveRequest(effort), reply => new Conclusion(reply));

        /// <summary>Lets a simulated player try the level.</summary>
        public Rating Rate() => new Rating(Request(Do("rate")));

        /// <summary>The same in slices.</summary>
        public Work<Rating> StartRate() => new Work<Rating>(channel, Do("rate"), reply => new Rating(reply));

        /// <summary>
        /// For a tutorial: who wins an impartial game and why, or how light chasing solves a classic
        /// Lights Out board. In other games it is JSON's null.
        /// </summary>
        public JsonValue Explain() => Request(Do("explain"))["explanation"];

        /// <summary>A picture of the position, in which a move may be marked.</summary>
        public string Svg(string? highlight = null) => Request(Do("svg").WithAny("highlight", highlight))["svg"].AsString();

        /// <summary>The moves played, to send to a server.</summary>
        public IReadOnlyList<string> History() => Request(Do("history"))["history"].AsStrings();

        /// <summary>
        /// A server's check: replays a player's moves on the level of a code, and scores them. The
        /// <paramref name="referee"/> says what was granted, as in the request <c>verify</c>.
        /// </summary>
        public Score Verify(string code, IEnumerable<string> moves, JsonValue? referee = null) => new Score(
            Request(Do("verify").With("code", code).With("moves", Texts(moves)).WithAny("referee", referee))["score"]);

        /// <summary>The spec and the seed that a level code holds. Nothing is dealt.</summary>
        public Decoded Decode(string code) => new Decoded(Request(Do("decode").With("code", code)));

        /// <summary>The code and the whole spec of the level that an order would deal. Nothing is dealt.</summary>
        public Decoded Encode(Order order) => order.Request["code"].IsNull
            ? new Decoded(Request(order.Request.With("do", "encode")))
            : Decode(order.Request["code"].AsString());

        /// <summary>The layouts that can be read in a file, or else the built-in ones.</summary>
        public IReadOnlyList<Layout> Layouts(byte[]? file = null)
        {
            JsonValue? bytes = file == null ? null : JsonValue.Array(file.Select(next => (JsonValue)next).ToArray());
            return Request(Do("layouts").WithAny("file", bytes))["layouts"].Items.Select(json => new Layout(json)).ToArray();
        }

        private static JsonValue SolveRequest(long? effort) => Do("solve").WithAny("effort", effort ?? JsonValue.Null);
    }
}
