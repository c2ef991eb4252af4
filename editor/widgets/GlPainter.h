// The back end for a graphics card: it uploads a frame's pages, and draws each batch in one call to OpenGL.
#pragma once

#include "core/render/Frame.h"

#include <QOpenGLExtraFunctions>

#include <map>
#include <memory>

class QOpenGLShaderProgram;

namespace graze {

/// The context that was current when it was made must be current whenever it paints, and when it is destroyed.
class GlPainter : private QOpenGLExtraFunctions {
public:
    GlPainter();
    ~GlPainter();
    Q_DISABLE_COPY_MOVE(GlPainter)

    /// Blends the frame over the bound framebuffer. Returns false if the driver could not.
    bool paint(const render::Frame& frame);

private:
    struct Texture {
        GLuint name = 0;
        std::size_t changes = 0; ///< Of its page, that have been uploaded.
    };

    void upload(const render::Frame& frame);
    void draw(const render::FrameBatch& batch, const render::Frame& frame);

    std::unique_ptr<QOpenGLShaderProgram> m_program; ///< Null if the context is too old, or the shaders failed.
    GLuint m_vertexArray = 0;
    GLuint m_buffer = 0;                         ///< It holds the instances, and then the columns.
    std::map<std::uint32_t, Texture> m_textures; ///< By the page's id.
};

} // namespace graze
