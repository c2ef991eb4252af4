#include "editor/widgets/GlPainter.h"

#include "core/render/Shaders.h"

#include <QOpenGLShaderProgram>

namespace graze {
namespace {

const void* bufferAt(std::size_t offset)
{
    return reinterpret_cast<const void*>(offset); // NOLINT(performance-no-int-to-ptr)
}

} // namespace

GlPainter::GlPainter()
{
    const QOpenGLContext& context = *QOpenGLContext::currentContext();
    if (context.format().version() < (context.isOpenGLES() ? std::pair(3, 0) : std::pair(3, 3)))
        return;
    initializeOpenGLFunctions();
    const QByteArray version = context.isOpenGLES() ? "#version 300 es\n" : "#version 330\n";
    auto program = std::make_unique<QOpenGLShaderProgram>();
    if (!program->addShaderFromSourceCode(QOpenGLShader::Vertex, version + render::vertexShader) ||
        !program->addShaderFromSourceCode(QOpenGLShader::Fragment, version + render::fragmentShader) ||
        !program->link())
        return;
    m_program = std::move(program);
    glGenVertexArrays(1, &m_vertexArray);
    glGenBuffers(1, &m_buffer);
}

GlPainter::~GlPainter()
{
    if (!m_program || !QOpenGLContext::currentContext())
        return;
    for (const auto& [page, texture] : m_textures)
        glDeleteTextures(1, &texture.name);
    glDeleteBuffers(1, &m_buffer);
    glDeleteVertexArrays(1, &m_vertexArray);
}

void GlPainter::upload(const render::Frame& frame)
{
    std::map<std::uint32_t, Texture> before = std::exchange(m_textures, {});
    for (const render::TexturePage* page : frame.pages) {
        m_textures.insert(before.extract(page->id));
        Texture& texture = m_textures[page->id];
        const auto [width, height] = page->pixels.size;
        if (texture.name == 0) {
            glGenTextures(1, &texture.name);
            glBindTexture(GL_TEXTURE_2D, texture.name);
            glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
            glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                         page->pixels.data.data());
            texture.changes = page->changes.size();
        }
        for (; texture.changes < page->changes.size(); ++texture.changes) {
            const render::Rect& part = page->changes[texture.changes];
            glBindTexture(GL_TEXTURE_2D, texture.name);
            glPixelStorei(GL_UNPACK_ROW_LENGTH, width);
            glTexSubImage2D(GL_TEXTURE_2D, 0, part.left, part.top, part.size().width, part.size().height, GL_RGBA,
                            GL_UNSIGNED_BYTE, &page->pixels.row(part.top)[part.left]);
            glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
        }
    }
    for (const auto& [page, texture] : before)
        glDeleteTextures(1, &texture.name);
    const auto instanceBytes = static_cast<GLsizeiptr>(frame.instances.size_bytes());
    const auto columnBytes = static_cast<GLsizeiptr>(frame.columns.size_bytes());
    glBufferData(GL_ARRAY_BUFFER, instanceBytes + columnBytes, nullptr, GL_STREAM_DRAW);
    glBufferSubData(GL_ARRAY_BUFFER, 0, instanceBytes, frame.instances.data());
    glBufferSubData(GL_ARRAY_BUFFER, instanceBytes, columnBytes, frame.columns.data());
}

void GlPainter::draw(const render::FrameBatch& batch, const render::Frame& frame)
{
    const auto [count, starts] = batch.crowd.value_or(render::Crowd{batch.count, {}});
    constexpr std::size_t stride = sizeof(render::SpriteInstance);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, stride, bufferAt(batch.first * stride));
    glVertexAttribIPointer(1, 4, GL_UNSIGNED_INT, stride, bufferAt(batch.first * stride + stride / 2));
    for (const GLuint attribute : {0U, 1U}) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, batch.crowd ? static_cast<GLuint>(count) : 1);
    }
    for (GLuint attribute = 2; const std::optional<std::size_t> start : starts) {
        start ? glEnableVertexAttribArray(attribute) : glDisableVertexAttribArray(attribute);
        glVertexAttribDivisor(attribute, 1);
        glVertexAttribPointer(attribute++, 1, GL_FLOAT, GL_FALSE, 0,
                              bufferAt(frame.instances.size_bytes() + start.value_or(0) * sizeof(float)));
    }
    m_program->setUniformValue("columns", starts.back() ? 3 : starts.front() ? 2 : 0);
    glBindTexture(GL_TEXTURE_2D, m_textures[batch.page->id].name);
    m_program->setUniformValue("page", QSize(batch.page->pixels.size.width, batch.page->pixels.size.height));
    m_program->setUniformValue("hides", batch.blend == render::Blend::Add ? 0.0F : 1.0F);
    glScissor(batch.clip.left, frame.size.height - batch.clip.bottom, std::max(batch.clip.size().width, 0),
              std::max(batch.clip.size().height, 0));
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(count));
}

bool GlPainter::paint(const render::Frame& frame)
{
    if (!m_program)
        return false;
    glGetError(); // An error of Qt's own drawing is no reason to give up.
    glBindVertexArray(m_vertexArray);
    glBindBuffer(GL_ARRAY_BUFFER, m_buffer);
    glActiveTexture(GL_TEXTURE0);
    upload(frame);
    m_program->bind();
    m_program->setUniformValue("screen", QSize(frame.size.width, frame.size.height));
    glViewport(0, 0, frame.size.width, frame.size.height);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    for (const render::FrameBatch& batch : frame.batches)
        draw(batch, frame);
    glDisable(GL_SCISSOR_TEST);
    m_program->release();
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glBindVertexArray(0);
    return glGetError() == GL_NO_ERROR;
}

} // namespace graze
