// Each call of the C# binding reaches the right place in graze.h. ApiTest holds the rules themselves.
using System;
using System.Linq;
using Graze;

static class Binding
{
    const string Text = @"{""version"": 1, ""name"": ""弾"", ""constants"": {""pace"": 60},
""bodies"": {""b"": {""look"": {""colors"": [""#f00"", ""#00ff0080""], ""image"": ""data:image/png;base64,QUJD"", ""size"": [8, 6]}},
""foe"": {""role"": ""enemy"", ""hp"": 2, ""spin"": 60, ""hitbox"": {""type"": ""aabb"", ""w"": 4, ""h"": 2}}},
""emitters"": {""e"": {""body"": ""b"", ""count"": 2, ""variant"": ""i"", ""aim"": ""parent"", ""speed"": ""pace + 60*rank"", ""volleys"": 1},
""f"": {""body"": ""foe"", ""speed"": 0}}}";

    static void Expect(string expected, params object[] found)
    {
        if (string.Join(" ", found) != expected)
            throw new Exception($"expected <{expected}> but found <{string.Join(" ", found)}>");
    }

    static Status StatusOf(Action call)
    {
        try { call(); } catch (GrazeException error) { return error.Message.Length > 0 ? error.Status : Status.Ok; }
        return Status.Ok;
    }

    static void SheetsAndSounds()
    {
        var field = new Field(System.IO.File.ReadAllBytes("small-show.json"));
        Kind packed = field.Kinds[0];
        Expect("10 5 3 8 9", packed.Frames[1].X, packed.Frames[1].Height, packed.Frames[1].Top, packed.FrameWidth, packed.FrameHeight);
        Expect("True 90 kunai 3 1", packed.Tint, packed.ImageAngle, field.Kinds[1].Style, field.PlayerKind.Columns, field.PlayerKind.Rows);
        field.Start("e", 30, 40);
        RunEvent heard = field.Step()[0];
        Expect("Sound beep 1 30", heard.Type, field.Sounds[heard.Kind].Name, heard.Id, heard.X);
        for (int k = 0; k < 10; ++k)
            Expect("0", field.Step(300 + 9 * k, 500).Count);
        var bodies = new Bodies();
        field.ReadBodies(bodies);
        Expect("1 2", bodies.Frame[2], field.PlayerFrame);
        Expect("tune 0.25 data:audio/ogg;base64,T2dnUw==", field.Music.Name, field.Music.Volume, field.Music.RecordingUrl);
        Expect("4410 0.5 0", field.Samples(1).Length, field.Samples(1)[125], field.Samples(0).Length);
    }

    static void OverlapAndCopies()
    {
        var field = new Field(Text.Replace(@"""b"": {", @"""b"": {""warmup"": 1, "));
        Field twin = field.Copy();
        Expect("True", twin.Checksum == field.Checksum);
        Emitter first = field.Start("e");
        twin.Start("f");
        Expect("True False BadHandle", twin.Hash == field.Hash, twin.Checksum == field.Checksum, StatusOf(() => first.In(twin)));
        field.Step();
        Expect("0 2", field.Overlap(Shape.Circle(0, 0, 1)), field.Overlap(Shape.Circle(0, 0, 1), unarmed: true));
    }

    static void AFormulaWithNoValue()
    {
        var field = new Field(Text.Replace(@"""speed"": 0", @"""speed"": ""1/i"""));
        field.Start("f");
        field.Start("e");
        GrazeException fault = null;
        try { field.Step(0, 0); } catch (GrazeException error) { fault = error; }
        Expect("True 2 Hit 0", fault.Message.Contains("emitters.f.speed"), fault.Events.Count, fault.Events[1].Type, field.Step().Count);
    }

    static void Main()
    {
        OverlapAndCopies();
        AFormulaWithNoValue();
        SheetsAndSounds();
        var field = new Field(Text, new Options { Rank = 1, Constants = { ["pace"] = 540 } });
        Kind bullet = field.Kinds[0], foe = field.Kinds[1];
        Expect("弾 480 640 60 f 0b1220ff", field.Name, field.Width, field.Height, field.StepRate, field.Emitters[1], $"{field.Background:x8}");
        Expect("00ff0080 True 8 6 False True", $"{bullet.Colors[1]:x8}", bullet.ImageUrl.EndsWith("QUJD"), bullet.ImageWidth, bullet.ImageHeight, bullet.HitboxTurns, bullet.LookTurns);
        Expect("enemy True 3", foe.Role, foe.Hitbox[0].Points.SequenceEqual(Shape.Box(-2, -1, 4, 2).Points), field.PlayerKind.Look[0].Radius);

        Emitter emitter = field.Start("e", 1, 2);
        emitter.MoveTo(100, 200);
        emitter.TurnTo(90);
        field.SetPlayerHitbox(new Shape(new double[] { 0, 0, 0, 50 }, 1));
        Expect("0 True", field.Step().Count, emitter.Finished);
        var bodies = new Bodies(1);
        field.ReadBodies(bodies);
        Expect("2 1 100 200 600 0 1 1", bodies.Count, bodies.Id[1], bodies.X[1], bodies.Y[1], bodies.Vx[1], bodies.Vy[1], bodies.Variant[1], bodies.Armed[1]);
        Field later = field.Copy();
        RunEvent hit = field.Step(110, 160)[1];
        Expect("Hit 1 110 200 0 True", hit.Type, hit.Id, hit.X, hit.Y, later.Step(110, 160, shielded: true).Count, emitter.In(later).Finished);

        field.SetRank(0);
        field.SetConstant("pace", 0);
        field.Start("f", 50, 50);
        field.Start("e", 50, 50, "salt");
        field.Start("e").Stop();
        field.Step();
        var ids = new ulong[1];
        Expect("2 3", field.Overlap(Shape.Circle(50, 46, 1), ids, "bullet"), ids[0]);
        Expect("Damage Kill True 1 1", field.Damage(2)[0].Type, field.Damage(2)[0].Type, field.Remove(3), field.Clear(), field.Score);

        var counter = new Field(@"{""version"": 1, ""variables"": {""k"": 2}, ""triggers"": [{""on"": ""step"", ""set"": {""k"": ""k*3""}}]}");
        counter.SetVariable("K", counter.Variable("k") + 1);
        counter.Step(0, 0);
        Expect("9", counter.Variable("k"));

        var campaign = new Game(System.IO.File.ReadAllBytes("two-stages.json"), new Options { Ship = "slow" });
        while (!campaign.Finished)
            campaign.Step();
        campaign.UseContinue();
        Expect("Two 2 38 0 1", campaign.Name, campaign.Stage, campaign.Steps, campaign.Continues, campaign.Bombs);

        var stage = new Field(System.IO.File.ReadAllBytes("small-stage.json"), new Options { Level = "hard", Timeline = true });
        stage.SetPower(4);
        Expect("False 2 Collect 6 2", stage.Phase.HasValue, stage.Kinds[0].HitboxUpright, stage.Step(300, 300, focus: true)[0].Type, stage.Power, stage.Bombs);
        Phase phase = stage.Phase.Value;
        stage.Step();
        stage.ReadBodies(bodies);
        var links = new Link[1];
        Expect("弾 1 1 1 95 1", phase.Name, phase.Health, phase.SecondsLeft, stage.ReadTails(links), links[0].ToX, bodies.Mirrored[1]);
        Expect("Damage 0.875", stage.Damage(0, 0.5)[0].Type, stage.Phase.Value.Health);
        Expect("PhaseEnd 1", stage.Damage(0, 9)[1].Type, stage.Phase.Value.Number);

        later.Dispose();
        Expect("BadText BadArgument BadHandle", StatusOf(() => new Game("{")), StatusOf(() => field.Step(double.NaN, 0)), StatusOf(() => later.Step()));

        bodies = new Bodies();
        long before = 0, events = 0;
        for (int step = 0; step < 600; ++step)
        {
            before = step == 100 ? GC.GetAllocatedBytesForCurrentThread() : before;
            emitter.MoveTo(1, 1);
            foreach (RunEvent happened in field.Step(50, 50))
                events += happened.Kind;
            field.ReadBodies(bodies);
        }
        long allocated = GC.GetAllocatedBytesForCurrentThread() - before;
        Expect("0 10", allocated, events);
    }
}
