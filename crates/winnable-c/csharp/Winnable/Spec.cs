#nullable enable
using System;
using System.Globalization;

namespace Winnable
{
    /// <summary>What to deal: a game and its options. They are checked when it is dealt.</summary>
    public sealed class Spec
    {
        /// <summary>The default spec of one of <see cref="WinnableGame.Games"/>.</summary>
        public Spec(string game) => Json = JsonValue.Empty.With("game", game);

        internal Spec(JsonValue json) => Json = json;

        /// <summary>The spec as data.</summary>
        public JsonValue Json { get; }

        /// <summary>Reads a spec's JSON, as from a config file.</summary>
        public static Spec Parse(string json) => new Spec(WinnableException.Parse(json, ErrorKind.BadSpec));

        /// <summary>A copy with an option set, as in <c>With("win_rate", JsonValue.Array(25, 45))</c>.</summary>
        public Spec With(string option, JsonValue value) => new Spec(Json.With(option, value));

        /// <summary>The spec as JSON text.</summary>
        public override string ToString() => Json.ToString();
    }

    /// <summary>Which level to deal. An order deals the same level everywhere, and for ever.</summary>
    public sealed class Order
    {
        private Order(string verb, JsonValue fields) => Request = fields.With("do", verb);

        internal JsonValue Request { get; }

        /// <summary>The level of a spec and a seed, which is a number or any other text.</summary>
        public static Order Seeded(Spec spec, string seed) => new Order("deal", Of(spec).With("seed", seed));

        /// <summary>
        /// A level of the game's standard campaign, from 1. <paramref name="plain"/> leaves out special pieces.
        /// </summary>
        public static Order Level(Spec spec, long number, string seed = "0", bool plain = false) =>
            new Order("deal", Of(spec).With("level", number).With("seed", seed).With("plain", plain));

        /// <summary>The puzzle of a day. The time of day and its zone are ignored.</summary>
        public static Order Daily(Spec spec, DateTime date) =>
            new Order("deal", Of(spec).With("daily", date.ToString("yyyy-MM-dd", CultureInfo.InvariantCulture)));

        /// <summary>
        /// The level of a code, as in <see cref="State.Code"/>. A stranger's code can ask for a huge
        /// level, so give it a <paramref name="memory"/>: the most bytes that the deal may take.
        /// </summary>
        public static Order Code(string code, long? memory = null) =>
            new Order("open", JsonValue.Empty.With("code", code).WithAny("memory", memory ?? JsonValue.Null));

        private static JsonValue Of(Spec spec) => JsonValue.Empty.With("spec", spec.Json);
    }
}
