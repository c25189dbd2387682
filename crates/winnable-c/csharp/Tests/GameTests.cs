using System;
using System.Linq;
using System.Text;
using System.Threading.Tasks;
using Winnable;
using static Checks;

static class GameTests
{
    private const int Par = 6;
    private static readonly Spec Sliding = new Spec("sliding").With("size", "3x3").With("par", Par);

    public static void Run()
    {
        using var game = new WinnableGame();
        Refused(ErrorKind.NotStarted, () => game.Hint());
        True(WinnableGame.Version.Contains('.'));
        ALevelIsPlayedAndScored(game);
        RefusalsHaveKindsAndChangeNothing(game);
        LimitsAndBoostersApply(game);
        ALostGameIsToldApart(game);
        OrdersDealWhatTheirRequestsDo(game);
        ALevelIsStudiedAndVerified(game);
        LayoutsAreListedAndRead(game);
        HandlesAreSafeToShareCloneAndDrop(game);
    }

    private static void ALevelIsPlayedAndScored(WinnableGame game)
    {
        State start = game.Deal(Sliding, "5");
        Equal(("sliding", Status.Playing, Par, 8), (start.Game, start.Status, start.Par, start.View["tiles"].Count));
        True(start.Score == null && start.Changes.Count == 0 && !start.CanUndo);
        Equal(start.Board, game.Deal(Order.Code(start.Code!)).Board);
        Decoded decoded = game.Decode(start.Code!);
        var (spec, seed) = (decoded.Spec, decoded.Seed);
        Equal(start.Code, game.Deal(spec, seed).Code);

        string move = game.Moves()[0];
        State moved = game.Play(move);
        Equal(start.View["blank"].ToString(), moved.Changes.Single()["to"].ToString());
        True(game.Undo().CanRedo);
        Equal(moved.Board, game.Redo().Board);
        Equal(start.Board, game.Restart().Board);
        Equal(2, game.Play(new[] { move, move }).Changes.Count);

        game.Deal(Sliding, "5");
        Equal(Par, FollowHints(game));
        Score score = game.GetState().Score!;
        Equal((Par, Par, 3, Par, 0L, 0L), (score.MovesUsed, score.Par, score.Stars, score.HintsUsed, score.AidsUsed, score.UndosUsed));
        Equal(HintKind.Won, game.Hint().Kind);

        game.Deal(Sliding, "5");
        True(game.Playback().IsPlayback);
        score = Enumerable.Range(0, Par).Select(_ => game.Redo()).ToArray()[Par - 1].Score!;
        True(score.IsPlayback && score.Stars == null);
    }

    private static void RefusalsHaveKindsAndChangeNothing(WinnableGame game)
    {
        game.Deal(Sliding, "5");
        string before = game.Save();
        Refused(ErrorKind.BadSpec, () => game.Deal(Sliding.With("colour", 1), "5"));
        Refused(ErrorKind.BadSpec, () => Spec.Parse("{"));
        Refused(ErrorKind.BadCode, () => game.Deal(Order.Code("é\0\ud800")));
        Refused(ErrorKind.BadMove, () => game.Play("\"\0"));
        Refused(ErrorKind.BadSave, () => game.Load(before.Substring(1)));
        Refused(ErrorKind.BadSave, () => game.Load("[]"));
        Refused(ErrorKind.BadRequest, () => game.Request("[1]"));
        Refused(ErrorKind.BadRequest, () => game.Request("{\"do\": \"undo\"}\0"));
        Refused(ErrorKind.UnknownGame, () => game.Paste("chess", ""));
        Refused(ErrorKind.NothingToUndo, () => game.Undo());
        Refused(ErrorKind.NotAnAid, () => game.Play(game.Moves()[0], keep: true));
        True(game.Check(game.Moves()[0]) == null);
        Equal(ErrorKind.IllegalMove, game.Check("U", "U", "U")?.Kind);
        Equal("no-tile", game.Check("U", "U", "U")?.Reason);
        Equal(before, game.Save());
    }

    private static void LimitsAndBoostersApply(WinnableGame game)
    {
        long budget = game.Deal(Spec.Parse("{\"game\": \"sort\", \"colours\": 3}"), "5").MovesLeft!.Value;
        game.SetAidLimit(0);
        game.SetUndoLimit(1);
        Refused(ErrorKind.OutOfAids, () => game.Play(game.Aids("7")[0]));
        State granted = game.Grant(moves: 5, aids: 1, undos: 2);
        Equal((budget + 5, 1, 3), (granted.MovesLeft, granted.AidsLeft, granted.UndosLeft));
        game.SetUndoRefund(false);
        game.Play(game.Moves(limit: 1).Single());
        Equal(budget + 4, game.Undo().MovesLeft);
        Equal("column-added", game.Play(game.Aids()[0], keep: true).Change["kind"].AsString());
        True(game.SetUndoLimit(null).UndosLeft == null && game.SetCalm(true).IsCalm);

        game.Deal(Sliding, "5");
        game.SetStarRule(JsonValue.Parse("{\"three_within\": 100, \"two_within\": 150, \"hint_cost\": 9}"));
        FollowHints(game);
        Equal(1, game.GetState().Score!.Stars);
    }

    private static void ALostGameIsToldApart(WinnableGame game)
    {
        State stuck = game.Paste("sort", "ball 2 AB,BA");
        Hint hint = game.Hint();
        Equal((Status.Stuck, Outlook.Lost, HintKind.Lost), (stuck.Status, game.Outlook(), hint.Kind));
        True(hint.IsHopeless && hint.Move == null && hint.Undos == null && stuck.Par == null);

        game.Deal(Sliding.With("budget", "cushion:0"), "5");
        string best = game.Hint().Move!;
        Equal(Outlook.Winnable, game.Outlook());
        game.Play(game.Moves().First(move => move != best));
        hint = game.Hint();
        Equal((HintKind.Lost, 1, false), (hint.Kind, hint.Undos, hint.IsHopeless));
    }

    private static void OrdersDealWhatTheirRequestsDo(WinnableGame game)
    {
        var spec = new Spec("lights").With("generator", 2);
        string CodeOf(string fields) => game.Request($"{{\"do\": \"deal\", \"spec\": {spec}, {fields}}}")["code"].AsString();
        Equal(CodeOf("\"level\": 2, \"seed\": \"é\""), game.Deal(Order.Level(spec, 2, "é")).Code);
        Equal(CodeOf("\"daily\": \"2027-01-31\""), game.Deal(Order.Daily(spec, new DateTime(2027, 1, 31))).Code);
        string code = game.Encode(Order.Level(spec, 2)).Code;
        Equal(CodeOf("\"level\": 2"), game.Deal(Order.Code(code, memory: 1 << 26)).Code);
        Equal(game.Decode(code.ToLowerInvariant()).Seed, game.Encode(Order.Code(code)).Seed);
        Refused(ErrorKind.OverLimit, () => game.Deal(Order.Code(code, memory: 1)));
    }

    private static void ALevelIsStudiedAndVerified(WinnableGame game)
    {
        State start = game.Deal(Sliding, "5");
        Conclusion conclusion = game.Solve();
        Equal((Verdict.Solved, Par, true), (conclusion.Verdict, conclusion.Solution!.Count, conclusion.IsOptimal));
        Rating rating = game.Rate();
        True(start.IsParOptimal && rating.WinRate > 0 && rating.ParRate <= rating.WinRate && game.Explain().IsNull);
        True(game.Svg().Contains("<svg") && game.Svg(conclusion.Solution[0]) != game.Svg());
        game.Play(conclusion.Solution);
        Equal(3, game.Verify(start.Code!, game.History()).Stars);
        Equal(2, game.Verify(start.Code!, game.History(), JsonValue.Empty.With("hints_used", 2)).HintsUsed);
        Refused(ErrorKind.NotWon, () => game.Verify(start.Code!, game.History().Take(1)));

        game.Paste("sliding", "2 1/3 0");
        conclusion = game.Solve(effort: 1000);
        True(conclusion.Verdict == Verdict.Unsolvable && conclusion.Reason != null && conclusion.Solution == null);
        Refused(ErrorKind.NoLevel, () => game.Rate());
        game.Paste("impartial", "nim 1-2");
        Equal("1:1", game.Explain()["move"].AsString());
    }

    private static void LayoutsAreListedAndRead(WinnableGame game)
    {
        Equal(144, game.Layouts().Single(layout => layout.Name == "Turtle").Tiles);
        Layout pair = game.Layouts(Encoding.UTF8.GetBytes("0,0,0 2,0,0")).Single();
        Equal((2, 1), (pair.Tiles, pair.Layers));
        Equal(2, game.Deal(new Spec("mahjong").With("layout", pair.Text), "1").View["tiles"].Count);
        Refused(ErrorKind.BadLayout, () => game.Layouts(new byte[] { 255 }));
    }

    private static void HandlesAreSafeToShareCloneAndDrop(WinnableGame game)
    {
        string board = game.Deal(Sliding, "5").Board;
        Parallel.For(0, 64, _ =>
        {
            // The finalizer frees these.
            Equal(Par, FollowHints(game.Clone()));
            Equal(board, game.GetState().Board);
        });
        GC.Collect();
        GC.WaitForPendingFinalizers();

        WinnableGame copy = game.Clone();
        copy.Dispose();
        copy.Dispose();
        Throws<ObjectDisposedException>(() => copy.Hint());
        Throws<ObjectDisposedException>(() => copy.Clone());
        Equal(board, game.GetState().Board);
    }
}
