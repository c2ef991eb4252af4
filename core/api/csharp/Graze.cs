// Plays the profiles, replays and BulletML files of the Graze editor inside your own game. Add this file to your
// project, and put the library where the program finds it. docs/runtime.md is the manual.
//
// Lengths are in pixels with y down, and angles in degrees clockwise from up. Steps, events, ReadBodies and
// ReadSprites allocate nothing once their arrays are large enough.
//
// Unity has an EventType too, and MonoGame a Game and Keys. In a file that uses either, write Graze.Field and so on in
// place of `using Graze;`.
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Graze
{
    public sealed class GrazeException : Exception
    {
        public readonly Status Status;
        /// <summary>Where a field got over a formula with no value, those that the call would have returned.</summary>
        public Events Events { get; internal set; }

        public GrazeException(Status status, string message) : base(message) { Status = status; }
    }

    /// <summary>All but the type is of the body that it happened with. For a Sound, Kind is an index into Sounds,
    /// and Id is how many things in the step called for it.</summary>
    public partial struct RunEvent { }

    /// <summary>The core of one capsule of the tail of the body Id. Its radius is that of the body's hitbox.</summary>
    public partial struct Link { }

    /// <summary>What a boss's health bar shows.</summary>
    public struct Phase
    {
        /// <summary>Number counts the body's phases from 0.</summary>
        public int Kind, Number;
        public ulong Id;
        /// <summary>Health goes from 1 to 0. SecondsLeft is negative without a timeout.</summary>
        public double Health, SecondsLeft;
        internal IntPtr name;
        /// <summary>Or null. Read it before its run is disposed of.</summary>
        public string Name => Native.TextAt(name);
    }

    /// <summary>Those of one step, valid until the run's next.</summary>
    public struct Events
    {
        readonly RunEvent[] items;
        int next;

        internal Events(RunEvent[] items, int count) { this.items = items; Count = count; next = 0; }

        public int Count { get; }
        public RunEvent this[int index] => index < Count ? items[index] : throw new IndexOutOfRangeException();
        public Events GetEnumerator() => this;
        public bool MoveNext() => next++ < Count;
        public RunEvent Current => items[next - 1];
    }

    /// <summary>The convex hull of 1 to 32 points (x, y, x, y, …), grown by a radius.</summary>
    public sealed class Shape
    {
        public readonly double[] Points;
        public readonly double Radius;

        public Shape(double[] points, double radius = 0) { Points = points; Radius = radius; }

        public static Shape Circle(double x, double y, double radius) => new Shape(new[] { x, y }, radius);

        public static Shape Box(double left, double top, double width, double height) =>
            new Shape(new[] { left, top, left + width, top, left + width, top + height, left, top + height });
    }

    /// <summary>One of the profile's bodies. Its shapes are around its centre and point up.</summary>
    public sealed class Kind
    {
        public string Name, Role;
        public Shape[] Hitbox, Look;
        public bool HitboxTurns, LookTurns;
        /// <summary>0xRRGGBBAA. A body has Colors[variant % Colors.Length].</summary>
        public uint[] Colors;
        /// <summary>A data: URL of a picture to draw in place of the look, or null.</summary>
        public string ImageUrl;
        /// <summary>0 for the picture's own size.</summary>
        public double ImageWidth, ImageHeight;
        /// <summary>A bit for each shape that stays as it is while the others turn.</summary>
        public int HitboxUpright, LookUpright;
        /// <summary>The name of the built-in style that the editor draws where there is no picture.</summary>
        public string Style;
        /// <summary>Of a packed sheet. With none, the picture is a grid of Columns and Rows.</summary>
        public Frame[] Frames;
        public int FrameWidth, FrameHeight, Columns, Rows;
        /// <summary>Whether the picture takes on the body's colour.</summary>
        public bool Tint;
        /// <summary>Added to a body's angle, for a picture that does not point up.</summary>
        public double ImageAngle;
    }

    /// <summary>Where it lies in a packed sheet, and where that part lies in the whole frame, whose border was trimmed
    /// off.</summary>
    public partial struct Frame { }

    public sealed class Sound
    {
        public const int SampleRate = Native.SAMPLE_RATE;

        public string Name;
        /// <summary>For a recording; a synthesised sound's samples have it already.</summary>
        public double Volume;
        /// <summary>A data: URL of a WAV or Ogg Vorbis file, or null if it is synthesised.</summary>
        public string RecordingUrl;
    }

    /// <summary>The live bodies, oldest first, in the first Count places of each array.</summary>
    public sealed class Bodies
    {
        public int Count;
        public ulong[] Id;
        public int[] Kind, Frame;
        public double[] X, Y, Angle, Vx, Vy;
        public byte[] Variant, Armed, Mirrored;

        internal readonly Array[] InOrder = new Array[11];
        internal readonly GCHandle[] Pins = new GCHandle[11];

        public Bodies(int capacity = 1024) { Reserve(capacity); }

        internal void Reserve(int n)
        {
            new Array[] {
                Id = new ulong[n], Kind = new int[n], X = new double[n], Y = new double[n], Angle = new double[n],
                Variant = new byte[n], Armed = new byte[n], Vx = new double[n], Vy = new double[n], Mirrored = new byte[n],
                Frame = new int[n]
            }.CopyTo(InOrder, 0);
        }

        internal IntPtr Pin(int array) => (Pins[array] = GCHandle.Alloc(InOrder[array], GCHandleType.Pinned)).AddrOfPinnedObject();
    }

    /// <summary>One texture of an atlas.</summary>
    public sealed class Page
    {
        public int Width, Height;
        /// <summary>A byte each for red, green, blue and alpha, row by row from the top.</summary>
        public byte[] Pixels;
    }

    /// <summary>The Source rectangle of a page, stretched to a size on the canvas, turned clockwise about its centre by
    /// Angle in radians, and multiplied by a tint from 0 to 1. A negative Width mirrors it first.</summary>
    public partial struct SpriteInstance { }

    /// <summary>Count instances from the First on, all from one page.</summary>
    public partial struct Batch { }

    /// <summary>One picture, from the back to the front, in the first Count and BatchCount places of the arrays.</summary>
    public sealed class Sprites
    {
        public int Count, BatchCount;
        public SpriteInstance[] Instances = new SpriteInstance[256];
        public Batch[] Batches = new Batch[64];
    }

    /// <summary>The part of the canvas that your screen shows.</summary>
    public struct View
    {
        public double Left, Top, Width, Height;

        public View(double left, double top, double width, double height) { Left = left; Top = top; Width = width; Height = height; }
    }

    public sealed class Options
    {
        public ulong? Seed;
        public double? Rank, FixedRandom;
        /// <summary>The name of one of the profile's levels, in place of a rank.</summary>
        public string Level;
        /// <summary>The name of one of the game's ships.</summary>
        public string Ship;
        /// <summary>The stage of a campaign to start at, from 1.</summary>
        public int Stage = 1;
        public Dictionary<string, double> Constants = new Dictionary<string, double>();
        /// <summary>For a game: nothing touches the player.</summary>
        public bool Invincible;
        /// <summary>For a field: the profile's clips run too.</summary>
        public bool Timeline;
    }

    /// <summary>What games, fields and replays share.</summary>
    public abstract class Run : IDisposable
    {
        public string Name { get; private set; }
        public int Width { get; private set; }
        public int Height { get; private set; }
        public int StepRate { get; private set; }
        public uint Background { get; private set; }
        public IReadOnlyList<string> Emitters { get; private set; }
        public IReadOnlyList<Kind> Kinds { get; private set; }
        public Kind PlayerKind { get; private set; }
        public IReadOnlyList<Sound> Sounds { get; private set; }

        internal ulong Handle;
        RunEvent[] events = new RunEvent[256];

        internal Run(ulong handle)
        {
            Handle = handle;
            Describe();
        }

        // Reads what holds for a whole stage.
        void Describe()
        {
            var info = new Native.Info { size = Native.Info.SizeOf };
            Check(Native.graze_get_info(Handle, ref info));
            Name = Native.TextAt(info.name);
            Width = info.width;
            Height = info.height;
            StepRate = info.step_rate;
            Background = (uint)info.background;
            Emitters = Array.ConvertAll(Native.ListAt<IntPtr>(info.emitters, info.emitter_count), Native.TextAt);
            var kinds = new Kind[info.kind_count];
            for (int index = 0; index < kinds.Length; ++index)
                kinds[index] = KindAt(index);
            Kinds = kinds;
            PlayerKind = KindAt(Native.PLAYER);
            Sounds = Array.ConvertAll(Native.ListAt<Native.Sound>(info.sounds, info.sound_count), sound => new Sound {
                Name = Native.TextAt(sound.name), Volume = sound.volume, RecordingUrl = Native.TextAt(sound.recording)
            });
        }

        ~Run() { Native.graze_destroy(Handle); }

        public void Dispose()
        {
            Native.graze_destroy(Handle);
            GC.SuppressFinalize(this);
        }

        /// <summary>A digest of what can be seen. graze-cli prints it as ToString("x16") does.</summary>
        public ulong Hash { get { Check(Native.graze_get_hash(Handle, out ulong hash)); return hash; } }
        /// <summary>For comparing two runs: it also covers what shows only later, such as the rank and started
        /// emitters.</summary>
        public ulong Checksum { get { Check(Native.graze_get_checksum(Handle, out ulong checksum)); return checksum; } }
        /// <summary>One of the profile's variables.</summary>
        public double Variable(string name) { Check(Native.graze_get_variable(Handle, Native.CText(name), out double value)); return value; }
        public Outcome Outcome => (Outcome)State.outcome;
        /// <summary>Whether further steps would change nothing.</summary>
        public bool Finished => State.finished != 0;
        public int Lives => State.lives;
        /// <summary>Of a campaign, from 1.</summary>
        public int Stage => (int)State.stage;
        /// <summary>Those that are left.</summary>
        public int Continues => (int)State.continues;
        public long Steps => (long)State.steps;
        public long Fired => (long)State.fired;
        public int Live => (int)State.live;
        public long Grazes => (long)State.grazes;
        public double Score => State.score;
        public double PlayerX => State.player_x;
        public double PlayerY => State.player_y;
        public double Power => State.power;
        public int Bombs => (int)State.bombs;
        /// <summary>Of the picture of PlayerKind.</summary>
        public int PlayerFrame => (int)State.player_frame;

        /// <summary>Of the synthesised sound with that index: one channel, from -1 to 1. A recording has none.</summary>
        public float[] Samples(int sound)
        {
            Check(Native.graze_read_samples(Handle, sound, null, IntPtr.Zero, out IntPtr count));
            var samples = new float[(int)count];
            Check(Native.graze_read_samples(Handle, sound, samples, count, out count));
            return samples;
        }

        Native.Music ReadMusic()
        {
            var music = new Native.Music { size = Native.Music.SizeOf };
            Check(Native.graze_get_music(Handle, ref music));
            return music;
        }

        /// <summary>The sound to loop now, or null. A clip may change it.</summary>
        public Sound Music
        {
            get
            {
                int sound = ReadMusic().sound;
                return sound < 0 ? null : Sounds[sound];
            }
        }

        /// <summary>For how long that music had played when the last step began.</summary>
        public double MusicSeconds => ReadMusic().seconds;

        /// <summary>That of the oldest body that has phases.</summary>
        public Phase? Phase
        {
            get
            {
                var phase = new Native.Phase { size = Native.Phase.SizeOf };
                Check(Native.graze_get_phase(Handle, ref phase));
                return phase.running == 0 ? (Phase?)null : new Phase {
                    Kind = phase.kind, Number = phase.index, Id = phase.id, Health = phase.health,
                    SecondsLeft = phase.seconds_left, name = phase.name
                };
            }
        }

        /// <summary>How many links all tails have. They go into <paramref name="links"/> as far as there is room,
        /// oldest body first and each from its head back.</summary>
        public int ReadTails(Link[] links)
        {
            Check(Native.graze_read_tails(Handle, links, (IntPtr)links.Length, out IntPtr count));
            return (int)count;
        }

        /// <summary>Fills in the arrays, and replaces them by larger ones if it must.</summary>
        public void ReadBodies(Bodies into)
        {
            if (Live > into.InOrder[0].Length)
                into.Reserve(2 * Live);
            var arrays = new Native.Bodies {
                size = Native.Bodies.SizeOf, capacity = into.InOrder[0].Length, id = into.Pin(0), kind = into.Pin(1),
                x = into.Pin(2), y = into.Pin(3), angle = into.Pin(4), variant = into.Pin(5), armed = into.Pin(6),
                vx = into.Pin(7), vy = into.Pin(8), mirrored = into.Pin(9), frame = into.Pin(10)
            };
            Status status = Native.graze_read_bodies(Handle, ref arrays, out IntPtr count);
            foreach (GCHandle pin in into.Pins)
                pin.Free();
            Check(status);
            into.Count = (int)count;
        }

        /// <summary>The textures that ReadSprites refers to from now on, with <paramref name="scale"/> pixels to each of
        /// the canvas's. They and the sprites' tints have premultiplied alpha, unless you ask for straight alpha.</summary>
        public Page[] Atlas(double scale = 1, bool straightAlpha = false)
        {
            Check(Native.graze_make_atlas(Handle, scale, straightAlpha ? Native.STRAIGHT_ALPHA : 0, out IntPtr count));
            var pages = new Page[(int)count];
            for (int index = 0; index < pages.Length; ++index)
            {
                Check(Native.graze_read_page(Handle, index, null, IntPtr.Zero, out int width, out int height));
                var pixels = new byte[4 * width * height];
                Check(Native.graze_read_page(Handle, index, pixels, (IntPtr)pixels.Length, out width, out height));
                pages[index] = new Page { Width = width, Height = height, Pixels = pixels };
            }
            return pages;
        }

        /// <summary>Fills in the picture at <paramref name="blend"/> of the way from the previous step to the present one,
        /// and replaces its arrays by larger ones if it must. By default, games and replays have the background and the
        /// player, and fields have neither. What is far outside the <paramref name="view"/> is left out.</summary>
        public void ReadSprites(Sprites into, double blend = 1, bool? background = null, bool? player = null,
            View? view = null)
        {
            bool usually = !(this is Field);
            View seen = view.GetValueOrDefault();
            var options = new Native.SpriteOptions {
                size = Native.SpriteOptions.SizeOf,
                flags = (background ?? usually ? Native.WITH_BACKGROUND : 0) | (player ?? usually ? Native.WITH_PLAYER : 0) |
                    (view.HasValue ? Native.USE_VIEW : 0),
                view_left = seen.Left, view_top = seen.Top, view_width = seen.Width, view_height = seen.Height
            };
            Check(Native.graze_read_sprites(Handle, blend, ref options, into.Instances, (IntPtr)into.Instances.Length, out IntPtr count,
                into.Batches, (IntPtr)into.Batches.Length, out IntPtr batchCount));
            into.Count = (int)count;
            into.BatchCount = (int)batchCount;
            if (into.Count <= into.Instances.Length && into.BatchCount <= into.Batches.Length)
                return;
            into.Instances = new SpriteInstance[2 * into.Count];
            into.Batches = new Batch[2 * into.BatchCount];
            ReadSprites(into, blend, background, player, view);
        }

        /// <summary>How many bodies a shape on the canvas hits now: those of that role, or else all but decorations.
        /// Their ids go into <paramref name="ids"/>, as far as there is room. Bodies that are warming up count only
        /// with <paramref name="unarmed"/>, except enemies, which shots hit meanwhile.</summary>
        public int Overlap(Shape shape, ulong[] ids = null, string role = null, bool unarmed = false)
        {
            using (var pinned = new Native.PinnedShape(shape))
            {
                Native.Shape given = pinned.Shape;
                GCHandle name = GCHandle.Alloc(Native.CText(role), GCHandleType.Pinned);
                var filter = new Native.Filter { size = Native.Filter.SizeOf, flags = unarmed ? Native.WITH_UNARMED : 0, role = name.AddrOfPinnedObject() };
                Status status = Native.graze_overlap_filtered(Handle, ref given, ref filter, ids, (IntPtr)(ids?.Length ?? 0), out IntPtr count);
                name.Free();
                Check(status);
                return (int)count;
            }
        }

        internal Run Twin()
        {
            Check(Native.graze_copy(Handle, out ulong copy));
            var twin = (Run)MemberwiseClone();
            twin.Handle = copy;
            twin.events = new RunEvent[events.Length];
            return twin;
        }

        internal void Check(Status status)
        {
            GC.KeepAlive(this);
            Native.Check(status);
        }

        internal Events EventsAfter(Status status)
        {
            if (status == Status.Stopped && !Finished)
                throw new GrazeException(status, Native.LastError) { Events = EventsAfter(Status.Ok) };
            Check(status);
            Check(Native.graze_read_events(Handle, events, (IntPtr)events.Length, out IntPtr count));
            if ((int)count > events.Length)
            {
                events = new RunEvent[2 * (int)count];
                return EventsAfter(status);
            }
            if ((int)count > 0 && events[(int)count - 1].Type == EventType.Stage)
                Describe();
            return new Events(events, (int)count);
        }

        Native.State State
        {
            get
            {
                var state = new Native.State { size = Native.State.SizeOf };
                Check(Native.graze_get_state(Handle, ref state));
                return state;
            }
        }

        Kind KindAt(int index)
        {
            var kind = new Native.Kind { size = Native.Kind.SizeOf };
            Check(Native.graze_get_kind(Handle, index, ref kind));
            return new Kind {
                Name = Native.TextAt(kind.name), Role = Native.TextAt(kind.role), ImageUrl = Native.TextAt(kind.image),
                Hitbox = Native.ShapesAt(kind.hitbox, kind.hitbox_count), HitboxTurns = kind.hitbox_turns != 0,
                Look = Native.ShapesAt(kind.look, kind.look_count), LookTurns = kind.look_turns != 0,
                Colors = Native.ListAt<uint>(kind.colors, kind.color_count), ImageWidth = kind.image_width, ImageHeight = kind.image_height,
                HitboxUpright = kind.hitbox_upright, LookUpright = kind.look_upright, Style = Native.TextAt(kind.style),
                Frames = Native.ListAt<Frame>(kind.frames, kind.frame_count), FrameWidth = kind.frame_width, FrameHeight = kind.frame_height,
                Columns = kind.columns, Rows = kind.rows, Tint = kind.tint != 0, ImageAngle = kind.image_angle
            };
        }
    }

    /// <summary>Runs a whole profile from keys. It is made from the content of a file.</summary>
    public sealed class Game : Run
    {
        public Game(byte[] bytes, Options options = null) : base(Native.Create(Native.graze_game_create, bytes, options)) { }
        public Game(string text, Options options = null) : this(Native.FileBytes(text), options) { }

        public Events Step(Keys keys = Keys.None) => EventsAfter(Native.graze_game_step(Handle, (int)keys));
        /// <summary>As Step, but a game that is lost and has Continues left uses one first.</summary>
        public Events UseContinue(Keys keys = Keys.None) => EventsAfter(Native.graze_game_continue(Handle, (int)keys));
        /// <summary>An independent run in the same state, for rewinding and rollback.</summary>
        public Game Copy() => (Game)Twin();
    }

    /// <summary>A game that brings its own options and keys.</summary>
    public sealed class Replay : Run
    {
        public Replay(byte[] bytes) : base(Native.CreateReplay(bytes)) { }
        public Replay(string text) : this(Native.FileBytes(text)) { }

        /// <summary>Throws where the run differs from the recording.</summary>
        public Events Step() => EventsAfter(Native.graze_replay_step(Handle));
        public Replay Copy() => (Replay)Twin();
    }

    /// <summary>Leaves the player, the lives and the timeline to you.</summary>
    public sealed class Field : Run
    {
        public Field(byte[] bytes, Options options = null) : base(Native.Create(Native.graze_field_create, bytes, options)) { }
        public Field(string text, Options options = null) : this(Native.FileBytes(text), options) { }

        /// <summary>Starts with the same salt draw the same random numbers. Without one, each start draws
        /// its own.</summary>
        public Emitter Start(string emitter, double x = 0, double y = 0, string salt = null)
        {
            Check(Native.graze_field_start(Handle, Native.CText(emitter), x, y, Native.CText(salt), out ulong handle));
            return new Emitter(this, handle);
        }

        /// <summary>One step, at the end of which your player is there. It flew there in a straight line unless it
        /// jumped.</summary>
        public Events Step(double x, double y, bool shielded = false, bool jumped = false, bool focus = false) =>
            EventsAfter(Native.graze_field_step(Handle, x, y,
                (jumped ? Native.JUMPED : 0) | (shielded ? Native.SHIELDED : 0) | (focus ? Native.FOCUSED : 0)));

        /// <summary>One step with no player.</summary>
        public Events Step() => EventsAfter(Native.graze_field_step(Handle, 0, 0, Native.NO_PLAYER));

        /// <summary>Around the player's centre.</summary>
        public void SetPlayerHitbox(Shape shape)
        {
            using (var pinned = new Native.PinnedShape(shape))
            {
                Native.Shape given = pinned.Shape;
                Check(Native.graze_field_set_player_hitbox(Handle, ref given));
            }
        }

        public void SetRank(double rank) => Check(Native.graze_field_set_rank(Handle, rank));
        /// <summary>What formulas read as power.</summary>
        public void SetPower(double power) => Check(Native.graze_field_set_power(Handle, power));

        public void SetVariable(string name, double value) => Check(Native.graze_field_set_variable(Handle, Native.CText(name), value));
        public void SetConstant(string name, double value) => Check(Native.graze_field_set_constant(Handle, Native.CText(name), value));

        /// <summary>Removes all bodies of that role, or with null all. Returns how many.</summary>
        public int Clear(string role = "bullet")
        {
            Check(Native.graze_field_clear(Handle, Native.CText(role), out IntPtr count));
            return (int)count;
        }

        /// <summary>False if the body had gone already.</summary>
        public bool Remove(ulong id)
        {
            Check(Native.graze_field_remove(Handle, ref id, (IntPtr)1, out IntPtr count));
            return count != IntPtr.Zero;
        }

        /// <summary>Takes that many hit points, as a shot would. There is no event if the id is not of a living
        /// enemy.</summary>
        public Events Damage(ulong id, double points = 1) => EventsAfter(Native.graze_field_deal_damage(Handle, id, points));

        public Field Copy() => (Field)Twin();
    }

    /// <summary>One that has been started. Once it has finished, moving and stopping it do nothing.</summary>
    public struct Emitter
    {
        readonly Field field;
        readonly ulong handle;

        internal Emitter(Field field, ulong handle) { this.field = field; this.handle = handle; }

        /// <summary>The same emitter in a copy of its field that was made after it had started.</summary>
        public Emitter In(Field copy)
        {
            copy.Check(Native.graze_emitter_finished(copy.Handle, handle, out _));
            return new Emitter(copy, handle);
        }

        public void MoveTo(double x, double y) => field.Check(Native.graze_emitter_move(field.Handle, handle, x, y));
        /// <summary>Turns its origin, and the heading that "aim": "parent" counts from.</summary>
        public void TurnTo(double heading) => field.Check(Native.graze_emitter_turn(field.Handle, handle, heading));
        /// <summary>What it has fired flies on.</summary>
        public void Stop() => field.Check(Native.graze_emitter_stop(field.Handle, handle));

        /// <summary>Whether it fires no more.</summary>
        public bool Finished
        {
            get { field.Check(Native.graze_emitter_finished(field.Handle, handle, out int finished)); return finished != 0; }
        }
    }

    /// <summary>What the calls of graze.h need. Its declarations follow, in the generated part.</summary>
    static partial class Native
    {
        internal static T[] ListAt<T>(IntPtr first, IntPtr count, int each = 1)
        {
            var items = new T[(int)count * each];
            for (int i = 0; i < items.Length; ++i)
                items[i] = Marshal.PtrToStructure<T>(first + i * Marshal.SizeOf<T>());
            return items;
        }

        internal struct PinnedShape : IDisposable
        {
            public readonly Shape Shape;
            GCHandle pin;

            public PinnedShape(Graze.Shape shape)
            {
                var count = (IntPtr)(shape.Points.Length / 2);
                pin = GCHandle.Alloc(shape.Points, GCHandleType.Pinned);
                Shape = new Shape { radius = shape.Radius, points = pin.AddrOfPinnedObject(), point_count = count };
            }

            public void Dispose() => pin.Free();
        }

        internal static string LastError => TextAt(graze_last_error());

        internal static void Check(Status status)
        {
            if (status != Status.Ok)
                throw new GrazeException(status, LastError);
        }

        internal static byte[] CText(string text) => text == null ? null : Encoding.UTF8.GetBytes(text.Replace('\0', '\ufffd') + '\0');

        /// <summary>A string has been decoded already, so a byte-order mark overrules any encoding that it
        /// declares.</summary>
        internal static byte[] FileBytes(string text) => Encoding.UTF8.GetBytes('\ufeff' + text.TrimStart('\ufeff'));

        internal static string TextAt(IntPtr address)
        {
            if (address == IntPtr.Zero)
                return null;
            int length = 0;
            while (Marshal.ReadByte(address, length) != 0)
                ++length;
            var bytes = new byte[length];
            Marshal.Copy(address, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        internal static Graze.Shape[] ShapesAt(IntPtr first, IntPtr count) =>
            Array.ConvertAll(ListAt<Shape>(first, count), shape => new Graze.Shape(ListAt<double>(shape.points, shape.point_count, 2), shape.radius));

        internal delegate Status Creator(byte[] text, IntPtr length, ref Options options, out ulong run);

        internal static ulong Create(Creator create, byte[] bytes, Graze.Options options)
        {
            options = options ?? new Graze.Options();
            var pins = new List<GCHandle>();
            Func<object, IntPtr> pinned = array => {
                pins.Add(GCHandle.Alloc(array, GCHandleType.Pinned));
                return pins[pins.Count - 1].AddrOfPinnedObject();
            };
            var constants = new List<Constant>();
            foreach (KeyValuePair<string, double> constant in options.Constants)
                constants.Add(new Constant { value = constant.Value, name = pinned(CText(constant.Key)) });
            var given = new Options {
                size = Options.SizeOf,
                flags = (options.Seed.HasValue ? USE_SEED : 0) | (options.Rank.HasValue ? USE_RANK : 0) |
                    (options.FixedRandom.HasValue ? USE_FIXED_RANDOM : 0) | (options.Invincible ? INVINCIBLE : 0) |
                    (options.Timeline ? WITH_TIMELINE : 0),
                seed = options.Seed ?? 0, rank = options.Rank ?? 0, fixed_random = options.FixedRandom ?? 0,
                constants = pinned(constants.ToArray()), constant_count = (IntPtr)constants.Count,
                level = options.Level == null ? IntPtr.Zero : pinned(CText(options.Level)),
                ship = options.Ship == null ? IntPtr.Zero : pinned(CText(options.Ship)), stage = (ulong)options.Stage
            };
            Status status = create(bytes, (IntPtr)bytes.Length, ref given, out ulong run);
            pins.ForEach(pin => pin.Free());
            Check(status);
            return run;
        }

        internal static ulong CreateReplay(byte[] bytes)
        {
            Check(graze_replay_create(bytes, (IntPtr)bytes.Length, out ulong run));
            return run;
        }
    }
}

// ---- Generated from graze.h by ./dev bindings. Do not edit. ----

#pragma warning disable 649 // The library assigns these members.
namespace Graze
{
    public enum Status { Ok = 0, BadText = 1, BadArgument = 2, BadHandle = 3, Stopped = 4, Mismatch = 5, NoMemory = 6 }

    public enum Outcome { Playing = 0, Won = 1, Lost = 2 }

    public enum EventType { Hit = 0, Graze = 1, Damage = 2, Kill = 3, Collect = 4, PhaseEnd = 5, Sound = 6, Stage = 7 }

    [Flags] public enum Keys { None = 0, Left = 1, Right = 2, Up = 4, Down = 8, Focus = 16, Fire = 32, Bomb = 64 }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct RunEvent
    {
        public EventType Type;
        public int Kind;
        public ulong Id;
        public double X;
        public double Y;
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct Link
    {
        public ulong Id;
        public double FromX;
        public double FromY;
        public double ToX;
        public double ToY;
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct Frame
    {
        public int X;
        public int Y;
        public int Width;
        public int Height;
        public int Left;
        public int Top;
    }

    public enum BlendMode { Normal = 0, Add = 1 }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct SpriteInstance
    {
        public float X;
        public float Y;
        public float Width;
        public float Height;
        public float Angle;
        public float SourceX;
        public float SourceY;
        public float SourceWidth;
        public float SourceHeight;
        public float Red;
        public float Green;
        public float Blue;
        public float Alpha;
    }

    [StructLayout(LayoutKind.Sequential)]
    public partial struct Batch
    {
        public int Page;
        public BlendMode Blend;
        public int First;
        public int Count;
    }

    static partial class Native
    {
        internal const int API_VERSION = 5;
        internal const int OK = 0;
        internal const int BAD_TEXT = 1;
        internal const int BAD_ARGUMENT = 2;
        internal const int BAD_HANDLE = 3;
        internal const int STOPPED = 4;
        internal const int MISMATCH = 5;
        internal const int NO_MEMORY = 6;
        internal const int USE_SEED = 1;
        internal const int USE_RANK = 2;
        internal const int USE_FIXED_RANDOM = 4;
        internal const int INVINCIBLE = 8;
        internal const int WITH_TIMELINE = 16;
        internal const int LEFT = 1;
        internal const int RIGHT = 2;
        internal const int UP = 4;
        internal const int DOWN = 8;
        internal const int FOCUS = 16;
        internal const int FIRE = 32;
        internal const int BOMB = 64;
        internal const int JUMPED = 1;
        internal const int SHIELDED = 2;
        internal const int NO_PLAYER = 4;
        internal const int FOCUSED = 8;
        internal const int PLAYING = 0;
        internal const int WON = 1;
        internal const int LOST = 2;
        internal const int HIT = 0;
        internal const int GRAZE = 1;
        internal const int DAMAGE = 2;
        internal const int KILL = 3;
        internal const int COLLECT = 4;
        internal const int PHASE_END = 5;
        internal const int SOUND = 6;
        internal const int STAGE = 7;
        internal const int SAMPLE_RATE = 44100;
        internal const int PLAYER = -1;
        internal const int WITH_UNARMED = 1;
        internal const int STRAIGHT_ALPHA = 1;
        internal const int NORMAL = 0;
        internal const int ADD = 1;
        internal const int WITH_BACKGROUND = 1;
        internal const int WITH_PLAYER = 2;
        internal const int USE_VIEW = 4;

        internal struct Constant
        {
            public double @value;
            public IntPtr @name;
            public static readonly int SizeOf = Marshal.SizeOf<Constant>();
        }

        internal struct Options
        {
            public int @size;
            public int @flags;
            public ulong @seed;
            public double @rank;
            public double @fixed_random;
            public IntPtr @constants;
            public IntPtr @constant_count;
            public IntPtr @level;
            public IntPtr @ship;
            public ulong @stage;
            public static readonly int SizeOf = Marshal.SizeOf<Options>();
        }

        internal struct State
        {
            public int @size;
            public int @outcome;
            public int @finished;
            public int @lives;
            public ulong @steps;
            public ulong @fired;
            public ulong @live;
            public ulong @grazes;
            public double @score;
            public double @player_x;
            public double @player_y;
            public double @power;
            public ulong @bombs;
            public ulong @player_frame;
            public int @stage;
            public int @continues;
            public static readonly int SizeOf = Marshal.SizeOf<State>();
        }

        internal struct Phase
        {
            public int @size;
            public int @running;
            public int @kind;
            public int @index;
            public ulong @id;
            public double @health;
            public double @seconds_left;
            public IntPtr @name;
            public static readonly int SizeOf = Marshal.SizeOf<Phase>();
        }

        internal struct Bodies
        {
            public int @size;
            public int @capacity;
            public IntPtr @id;
            public IntPtr @kind;
            public IntPtr @x;
            public IntPtr @y;
            public IntPtr @angle;
            public IntPtr @variant;
            public IntPtr @armed;
            public IntPtr @vx;
            public IntPtr @vy;
            public IntPtr @mirrored;
            public IntPtr @frame;
            public static readonly int SizeOf = Marshal.SizeOf<Bodies>();
        }

        internal struct Shape
        {
            public double @radius;
            public IntPtr @points;
            public IntPtr @point_count;
            public static readonly int SizeOf = Marshal.SizeOf<Shape>();
        }

        internal struct Sound
        {
            public double @volume;
            public IntPtr @name;
            public IntPtr @recording;
            public static readonly int SizeOf = Marshal.SizeOf<Sound>();
        }

        internal struct Info
        {
            public int @size;
            public int @width;
            public int @height;
            public int @step_rate;
            public int @background;
            public int @kind_count;
            public IntPtr @name;
            public IntPtr @emitters;
            public IntPtr @emitter_count;
            public IntPtr @sounds;
            public IntPtr @sound_count;
            public int @music;
            public static readonly int SizeOf = Marshal.SizeOf<Info>();
        }

        internal struct Music
        {
            public int @size;
            public int @sound;
            public double @seconds;
            public static readonly int SizeOf = Marshal.SizeOf<Music>();
        }

        internal struct Kind
        {
            public int @size;
            public ushort @hitbox_turns;
            public ushort @look_turns;
            public double @image_width;
            public double @image_height;
            public IntPtr @name;
            public IntPtr @role;
            public IntPtr @image;
            public IntPtr @hitbox;
            public IntPtr @hitbox_count;
            public IntPtr @look;
            public IntPtr @look_count;
            public IntPtr @colors;
            public IntPtr @color_count;
            public ushort @hitbox_upright;
            public ushort @look_upright;
            public IntPtr @style;
            public IntPtr @frames;
            public IntPtr @frame_count;
            public int @frame_width;
            public int @frame_height;
            public int @columns;
            public int @rows;
            public int @tint;
            public double @image_angle;
            public static readonly int SizeOf = Marshal.SizeOf<Kind>();
        }

        internal struct Filter
        {
            public int @size;
            public int @flags;
            public IntPtr @role;
            public static readonly int SizeOf = Marshal.SizeOf<Filter>();
        }

        internal struct SpriteOptions
        {
            public int @size;
            public int @flags;
            public double @view_left;
            public double @view_top;
            public double @view_width;
            public double @view_height;
            public static readonly int SizeOf = Marshal.SizeOf<SpriteOptions>();
        }

        [DllImport("graze")] internal static extern int graze_api_version();
        [DllImport("graze")] internal static extern IntPtr graze_last_error();
        [DllImport("graze")] internal static extern Status graze_game_create(byte[] @text, IntPtr @length, ref Options @options, out ulong @game);
        [DllImport("graze")] internal static extern Status graze_field_create(byte[] @text, IntPtr @length, ref Options @options, out ulong @field);
        [DllImport("graze")] internal static extern Status graze_replay_create(byte[] @text, IntPtr @length, out ulong @replay);
        [DllImport("graze")] internal static extern Status graze_copy(ulong @run, out ulong @copy);
        [DllImport("graze")] internal static extern Status graze_destroy(ulong @run);
        [DllImport("graze")] internal static extern Status graze_parse_keys(byte[] @names, out int @keys);
        [DllImport("graze")] internal static extern Status graze_game_step(ulong @game, int @keys);
        [DllImport("graze")] internal static extern Status graze_game_continue(ulong @game, int @keys);
        [DllImport("graze")] internal static extern Status graze_replay_step(ulong @replay);
        [DllImport("graze")] internal static extern Status graze_field_step(ulong @field, double @x, double @y, int @flags);
        [DllImport("graze")] internal static extern Status graze_get_state(ulong @run, ref State @state);
        [DllImport("graze")] internal static extern Status graze_get_hash(ulong @run, out ulong @hash);
        [DllImport("graze")] internal static extern Status graze_get_checksum(ulong @run, out ulong @checksum);
        [DllImport("graze")] internal static extern Status graze_get_variable(ulong @run, byte[] @name, out double @value);
        [DllImport("graze")] internal static extern Status graze_get_phase(ulong @run, ref Phase @phase);
        [DllImport("graze")] internal static extern Status graze_read_events(ulong @run, [Out] RunEvent[] @events, IntPtr @capacity, out IntPtr @count);
        [DllImport("graze")] internal static extern Status graze_read_bodies(ulong @run, ref Bodies @bodies, out IntPtr @count);
        [DllImport("graze")] internal static extern Status graze_read_tails(ulong @run, [Out] Link[] @links, IntPtr @capacity, out IntPtr @count);
        [DllImport("graze")] internal static extern Status graze_get_info(ulong @run, ref Info @info);
        [DllImport("graze")] internal static extern Status graze_get_music(ulong @run, ref Music @music);
        [DllImport("graze")] internal static extern Status graze_read_samples(ulong @run, int @sound, [Out] float[] @samples, IntPtr @capacity, out IntPtr @count);
        [DllImport("graze")] internal static extern Status graze_get_kind(ulong @run, int @index, ref Kind @kind);
        [DllImport("graze")] internal static extern Status graze_overlap(ulong @run, ref Shape @shape, byte[] @role, [Out] ulong[] @ids, IntPtr @capacity, out IntPtr @count);
        [DllImport("graze")] internal static extern Status graze_overlap_filtered(ulong @run, ref Shape @shape, ref Filter @filter, [Out] ulong[] @ids, IntPtr @capacity, out IntPtr @count);
        [DllImport("graze")] internal static extern Status graze_make_atlas(ulong @run, double @scale, int @flags, out IntPtr @page_count);
        [DllImport("graze")] internal static extern Status graze_read_page(ulong @run, int @page, [Out] byte[] @pixels, IntPtr @capacity, out int @width, out int @height);
        [DllImport("graze")] internal static extern Status graze_read_sprites(ulong @run, double @blend, ref SpriteOptions @options, [Out] SpriteInstance[] @instances, IntPtr @capacity, out IntPtr @count, [Out] Batch[] @batches, IntPtr @batch_capacity, out IntPtr @batch_count);
        [DllImport("graze")] internal static extern Status graze_field_start(ulong @field, byte[] @name, double @x, double @y, byte[] @salt, out ulong @emitter);
        [DllImport("graze")] internal static extern Status graze_emitter_move(ulong @field, ulong @emitter, double @x, double @y);
        [DllImport("graze")] internal static extern Status graze_emitter_turn(ulong @field, ulong @emitter, double @heading);
        [DllImport("graze")] internal static extern Status graze_emitter_stop(ulong @field, ulong @emitter);
        [DllImport("graze")] internal static extern Status graze_emitter_finished(ulong @field, ulong @emitter, out int @finished);
        [DllImport("graze")] internal static extern Status graze_field_set_player_hitbox(ulong @field, ref Shape @shape);
        [DllImport("graze")] internal static extern Status graze_field_set_rank(ulong @field, double @rank);
        [DllImport("graze")] internal static extern Status graze_field_set_constant(ulong @field, byte[] @name, double @value);
        [DllImport("graze")] internal static extern Status graze_field_set_power(ulong @field, double @power);
        [DllImport("graze")] internal static extern Status graze_field_set_variable(ulong @field, byte[] @name, double @value);
        [DllImport("graze")] internal static extern Status graze_field_clear(ulong @field, byte[] @role, out IntPtr @count);
        [DllImport("graze")] internal static extern Status graze_field_remove(ulong @field, ref ulong @ids, IntPtr @id_count, out IntPtr @count);
        [DllImport("graze")] internal static extern Status graze_field_deal_damage(ulong @field, ulong @id, double @points);
        [DllImport("graze")] internal static extern Status graze_field_damage(ulong @field, ulong @id, int @points);
    }
}
#pragma warning restore 649
