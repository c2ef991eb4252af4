// The rows of a sound, and of the fields that name one.
#include "core/profile/FieldAccess.h"

#include "core/profile/Campaign.h"

namespace graze::table {
namespace {

constexpr std::array waveWords{
    Word{"square", translate("Field", "Square wave")}, Word{"saw", translate("Field", "Sawtooth")},
    Word{"triangle", translate("Field", "Triangle wave")}, Word{"sine", translate("Field", "Sine wave")},
    Word{"noise", translate("Field", "Noise")}};

constexpr Interval stageOfEnvelope{0, 4};
constexpr Interval audible{20, 20'000};

bool isSynthesised(const Profile& profile, Place place)
{
    return !partAt<Sound>(profile, place).data && !partAt<Sound>(profile, place).file;
}

bool isMusic(const Profile& profile, Place place)
{
    return playsAsMusic(profile, partAt<Sound>(profile, place).name);
}

} // namespace

Field soundRow(std::string_view key, Field::Access access, Text label, Text help, Field::Condition matters)
{
    return {.key = key,
            .type = FieldType::SoundName,
            .access = access,
            .label = label,
            .help = help,
            .leftOut = translate("Field", "none"),
            .section = Section::Sound,
            .isCosmetic = true,
            .matters = matters};
}

std::span<const Field> soundFields()
{
    static const std::vector<Field> fields{
        {.key = "volume",
         .type = FieldType::Number,
         .access = member<&Sound::volume>(),
         .label = translate("Field", "Volume"),
         .help = translate("Field", "How loud it is."),
         .unit = Unit::Fraction,
         .allowed = {0, 1}},
        {.key = "loopStart",
         .type = FieldType::Number,
         .access = member<&Sound::loopStart>(),
         .label = translate("Field", "Loop start"),
         .help = translate("Field", "Where the music goes back to. What comes before this is played only once."),
         .unit = Unit::Seconds,
         .allowed = notNegative,
         .leftOut = translate("Field", "the file's, or 0"),
         .suggest = suggestNumber<0>,
         .matters = isMusic},
        {.key = "loopEnd",
         .type = FieldType::Number,
         .access = member<&Sound::loopEnd>(),
         .label = translate("Field", "Loop end"),
         .help = translate("Field", "Where the music goes back from."),
         .unit = Unit::Seconds,
         .allowed = notNegative,
         .leftOut = translate("Field", "the file's, or its end"),
         .suggest = suggestNumber<60>,
         .matters = isMusic},
        {.key = "wave",
         .type = FieldType::Word,
         .access = member<&Sound::wave>(),
         .label = translate("Field", "Wave"),
         .help = translate("Field", "The shape of the tone."),
         .words = waveWords,
         .matters = isSynthesised},
        {.key = "pitch",
         .type = FieldType::Number,
         .access = member<&Sound::pitch>(),
         .label = translate("Field", "Pitch"),
         .help = translate("Field", "The frequency at its start."),
         .unit = Unit::Hertz,
         .allowed = audible,
         .matters = isSynthesised},
        {.key = "slide",
         .type = FieldType::Number,
         .access = member<&Sound::slide>(),
         .label = translate("Field", "Slide"),
         .help = translate("Field", "How far the pitch rises each second."),
         .unit = Unit::SlideRate,
         .allowed = {-2000, 2000},
         .matters = isSynthesised},
        {.key = "attack",
         .type = FieldType::Number,
         .access = member<&Sound::attack>(),
         .label = translate("Field", "Attack"),
         .help = translate("Field", "How long it takes to become loud."),
         .unit = Unit::Seconds,
         .allowed = stageOfEnvelope,
         .matters = isSynthesised},
        {.key = "sustain",
         .type = FieldType::Number,
         .access = member<&Sound::sustain>(),
         .label = translate("Field", "Sustain"),
         .help = translate("Field", "How long it stays loud."),
         .unit = Unit::Seconds,
         .allowed = stageOfEnvelope,
         .matters = isSynthesised},
        {.key = "punch",
         .type = FieldType::Number,
         .access = member<&Sound::punch>(),
         .label = translate("Field", "Punch"),
         .help = translate("Field", "How much louder the sustain is at its start than at its end."),
         .unit = Unit::Fraction,
         .allowed = {0, 1},
         .matters = isSynthesised},
        {.key = "decay",
         .type = FieldType::Number,
         .access = member<&Sound::decay>(),
         .label = translate("Field", "Decay"),
         .help = translate("Field", "How long it takes to fade."),
         .unit = Unit::Seconds,
         .allowed = stageOfEnvelope,
         .matters = isSynthesised},
        {.key = "duty",
         .type = FieldType::Number,
         .access = member<&Sound::duty>(),
         .label = translate("Field", "Duty"),
         .help = translate("Field", "The share of each cycle for which a square wave is high."),
         .unit = Unit::Fraction,
         .allowed = {0.01, 0.99},
         .matters = [](const Profile& p,
                       Place at) { return isSynthesised(p, at) && partAt<Sound>(p, at).wave == Sound::Wave::Square; }},
        {.key = "vibrato",
         .type = FieldType::Number,
         .access = member<&Sound::vibrato>(),
         .label = translate("Field", "Vibrato"),
         .help = translate("Field", "How far the pitch wavers to each side."),
         .unit = Unit::Semitones,
         .allowed = {0, 24},
         .matters = isSynthesised},
        {.key = "vibratoRate",
         .type = FieldType::Number,
         .access = member<&Sound::vibratoRate>(),
         .label = translate("Field", "Vibrato rate"),
         .help = translate("Field", "How often it wavers."),
         .unit = Unit::Hertz,
         .allowed = {0, 100},
         .matters = [](const Profile& p,
                       Place at) { return isSynthesised(p, at) && partAt<Sound>(p, at).vibrato != 0; }},
        {.key = "jump",
         .type = FieldType::Number,
         .access = member<&Sound::jump>(),
         .label = translate("Field", "Jump"),
         .help = translate("Field", "A sudden rise in pitch."),
         .unit = Unit::Semitones,
         .allowed = {-48, 48},
         .matters = isSynthesised},
        {.key = "jumpAt",
         .type = FieldType::Number,
         .access = member<&Sound::jumpAt>(),
         .label = translate("Field", "Jump at"),
         .help = translate("Field", "When that comes."),
         .unit = Unit::Seconds,
         .allowed = stageOfEnvelope,
         .matters = [](const Profile& p, Place at) { return isSynthesised(p, at) && partAt<Sound>(p, at).jump != 0; }},
        {.key = "lowPass",
         .type = FieldType::Number,
         .access = member<&Sound::lowPass>(),
         .label = translate("Field", "Low-pass"),
         .help = translate("Field", "Dulls what is above this frequency."),
         .unit = Unit::Hertz,
         .allowed = audible,
         .leftOut = translate("Field", "none"),
         .suggest = suggestNumber<2000>,
         .matters = isSynthesised},
        {.key = "file",
         .type = FieldType::File,
         .access = member<&Sound::file>(),
         .label = translate("Field", "File"),
         .help = translate("Field", "The file that holds the recording, in place of its data."),
         .leftOut = translate("Field", "none"),
         .matters = [](const Profile& p, Place at) { return partAt<Sound>(p, at).file.has_value(); }},
        {.key = "data",
         .type = FieldType::Audio,
         .access = dataUnlessFile<&Sound::data, &Sound::file>(),
         .label = translate("Field", "Recording"),
         .help = translate("Field", "A WAV, Ogg Vorbis, Opus, FLAC or MP3 file, played instead of the tone."),
         .leftOut = translate("Field", "none"),
         .section = Section::Hidden},
    };
    return fields;
}

} // namespace graze::table
