// A profile's embedded pictures as pixels. The platform decodes a file, and the frames are cut out of it here.
#pragma once

#include "core/profile/Sheet.h"
#include "core/render/Pixels.h"

#include <map>

namespace graze::render {

struct DecodedPicture {
    /// `whole` is the size of the file's picture, which the pixels may have been reduced from.
    DecodedPicture(Pixels decoded, Size whole);

    Pixels pixels;             ///< Empty if the file is damaged.
    bool hasFewColors = false; ///< As pixel art has. A picture that was reduced never counts as such.
};

class PictureDecoder {
public:
    virtual ~PictureDecoder() = default;

    /// None unless the file's header is that of a picture within the limits.
    virtual std::optional<Size> sizeOf(const Image& image) = 0;
    /// The pixels, at the wanted size or larger. Null while another thread is still decoding them.
    virtual std::shared_ptr<const DecodedPicture> decode(const Image& image, Size wanted) = 0;
};

/// For a platform that decodes a whole picture, and at once. It knows each picture by the address of its URL, so the
/// pictures must outlast it. The frames of a sheet are asked for one by one, so the last few pictures are kept.
class WholePictureDecoder : public PictureDecoder {
public:
    std::optional<Size> sizeOf(const Image& image) final;
    std::shared_ptr<const DecodedPicture> decode(const Image& image, Size wanted) final;
    void forgetPixels();

private:
    virtual std::optional<Size> measure(const Image& image) = 0;
    /// Pixels of any other size count as a damaged file.
    virtual Pixels pixelsOf(const Image& image, Size size) = 0;

    std::map<const std::string*, std::optional<Size>> m_sizes;
    std::map<const std::string*, std::shared_ptr<const DecodedPicture>> m_decoded;
    std::size_t m_keptPixels = 0;
};

/// The size of one of its frames, with what was trimmed off.
std::optional<Vec2> frameSizeOf(const Picture& picture, PictureDecoder& decoder);

/// One frame of a picture, before it is cut out.
struct PictureFrame {
    std::shared_ptr<const DecodedPicture> source;
    Rect part;            ///< Of the source's pixels. It is empty for an empty frame, and for a damaged picture.
    Bounds box;           ///< Where that lies within the whole frame, in the picture's own pixels.
    bool isCrisp = false; ///< It is pixel art and is not reduced, so its pixels should stay squares.

    bool isDamaged() const { return source->pixels.isEmpty(); }
    Pixels pixelsAt(Size size) const;
};

/// For drawing with `scale` pixels to each of the picture's own. None while the picture is being decoded.
std::optional<PictureFrame> pictureFrame(const Picture& picture, std::size_t index, double scale,
                                         PictureDecoder& decoder);

/// The whole of a frame, with what was trimmed off, at that size. None while the picture is being decoded.
std::optional<Pixels> framePixels(const Picture& picture, std::size_t index, Size size, PictureDecoder& decoder);

} // namespace graze::render
