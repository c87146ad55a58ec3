#include "display/webgl_painter.h"

#include <GLES2/gl2.h>

#include <array>
#include <cstddef>
#include <span>

namespace nova::web {
namespace {

constexpr const char* kVertexShader = R"(
uniform vec2 canvas;
attribute vec2 position, uv;
attribute vec4 tint;
varying vec2 place;
varying vec4 colour;
void main() {
  gl_Position = vec4((position / canvas - .5) * vec2(2, -2), 0, 1);
  place = uv;
  colour = tint;
})";

/// Blends neighbouring texels only across a seam, as if each had been repeated: see repeatsFor.
constexpr const char* kFragmentShader = R"(
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
uniform sampler2D image;
uniform vec2 size;
uniform float repeats, ink;
varying vec2 place;
varying vec4 colour;
void main() {
  vec2 texel = place * size, seam = floor(texel + .5);
  texel = seam + clamp((texel - seam) * repeats, -.5, .5);
  gl_FragColor = colour * (texture2D(image, texel / size) + vec4(ink, ink, ink, 0));
})";

/// OpenGL takes an offset into a buffer as a pointer.
const void* bufferOffset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

GLuint makeProgram() {
    const GLuint program = glCreateProgram();
    const auto attach = [&](GLenum kind, const char* source) {
        const GLuint shader = glCreateShader(kind);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
    };
    attach(GL_VERTEX_SHADER, kVertexShader);
    attach(GL_FRAGMENT_SHADER, kFragmentShader);
    glLinkProgram(program);
    return program;
}

template <class Element>
void fillBuffer(GLenum kind, std::span<Element> contents) {
    glBufferData(kind, static_cast<GLsizeiptr>(contents.size_bytes()), contents.data(),
                 GL_STREAM_DRAW);
}

class Texture {
public:
    /// The format is GL_RGBA, or GL_ALPHA for letters.
    explicit Texture(GLenum format) : format_(format) {
        glGenTextures(1, &name_);
        bind();
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }

    void upload(Size size, const void* pixels) {
        size_ = size;
        bind();
        glTexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format_), size.width, size.height, 0,
                     format_, GL_UNSIGNED_BYTE, pixels);
    }

    void use(GLuint program, int repeats) const {
        bind();
        glUniform2f(glGetUniformLocation(program, "size"), static_cast<float>(size_.width),
                    static_cast<float>(size_.height));
        glUniform1f(glGetUniformLocation(program, "repeats"), static_cast<float>(repeats));
        glUniform1f(glGetUniformLocation(program, "ink"), format_ == GL_ALPHA ? 1 : 0);
    }

private:
    void bind() const { glBindTexture(GL_TEXTURE_2D, name_); }

    GLenum format_;
    GLuint name_ = 0;
    Size size_;
};

/// All that it makes goes with the context.
class WebglPainter final : public Painter {
public:
    WebglPainter(SDL_Window* window, SDL_GLContext context) : window_(window), context_(context) {
        glUseProgram(program_);
        std::array<GLuint, 2> buffers{};
        glGenBuffers(buffers.size(), buffers.data());
        glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    }

    ~WebglPainter() override { SDL_GL_DeleteContext(context_); }

    void takeFonts(const FontTexture& fonts) override { fonts_.upload(fonts.size, fonts.coverage); }

    void paint(const Canvas& canvas) override {
        Size size;
        SDL_GetWindowSize(window_, &size.width, &size.height);
        glViewport(0, 0, size.width, size.height);
        glUniform2f(glGetUniformLocation(program_, "canvas"), static_cast<float>(size.width),
                    static_cast<float>(size.height));
        const auto level = [](std::uint8_t byte) { return static_cast<float>(byte) / 255; };
        glClearColor(level(canvas.border.red), level(canvas.border.green),
                     level(canvas.border.blue), 1);
        glClear(GL_COLOR_BUFFER_BIT);
        paintPicture(*canvas.picture, canvas.place);
        if (canvas.overlay != nullptr) paintOverlay(*canvas.overlay, size.height);
    }

private:
    void paintPicture(const video::Picture& picture, Rect place) {
        const auto corner = [&](int across, int down) {
            const auto point = [](int x, int y) {
                return ImVec2(static_cast<float>(x), static_cast<float>(y));
            };
            return ImDrawVert{
                point(place.x + (across * place.size.width), place.y + (down * place.size.height)),
                point(across, down), IM_COL32_WHITE};
        };
        const std::array corners{corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)};
        picture_.upload({picture.width, picture.height}, picture.pixels.data());
        picture_.use(program_, repeatsFor(picture.height, place.size.height));
        fillBuffer(GL_ARRAY_BUFFER, std::span<const ImDrawVert>(corners));
        readVerticesFrom(0);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, corners.size());
    }

    void paintOverlay(const ImDrawData& frame, int canvasHeight) const {
        fonts_.use(program_, 1);
        glEnable(GL_BLEND);
        glEnable(GL_SCISSOR_TEST);
        for (const ImDrawList* list : frame.CmdLists) {
            fillBuffer(GL_ARRAY_BUFFER, std::span(list->VtxBuffer.begin(), list->VtxBuffer.end()));
            fillBuffer(GL_ELEMENT_ARRAY_BUFFER,
                       std::span(list->IdxBuffer.begin(), list->IdxBuffer.end()));
            for (const ImDrawCmd& command : list->CmdBuffer) {
                const auto whole = [](float edge) { return static_cast<int>(edge); };
                const auto [left, top, right, bottom] = command.ClipRect;
                if (right <= left || bottom <= top) continue;
                glScissor(whole(left), canvasHeight - whole(bottom), whole(right) - whole(left),
                          whole(bottom) - whole(top));
                readVerticesFrom(command.VtxOffset);
                glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount),
                               GL_UNSIGNED_SHORT,
                               bufferOffset(command.IdxOffset * sizeof(ImDrawIdx)));
            }
        }
        glDisable(GL_SCISSOR_TEST);
        glDisable(GL_BLEND);
    }

    void readVerticesFrom(std::size_t first) const {
        const auto read = [&](const char* name, GLint count, GLenum type, std::size_t offset) {
            const auto attribute = static_cast<GLuint>(glGetAttribLocation(program_, name));
            glEnableVertexAttribArray(attribute);
            glVertexAttribPointer(attribute, count, type, GL_TRUE, sizeof(ImDrawVert),
                                  bufferOffset((first * sizeof(ImDrawVert)) + offset));
        };
        read("position", 2, GL_FLOAT, offsetof(ImDrawVert, pos));
        read("uv", 2, GL_FLOAT, offsetof(ImDrawVert, uv));
        read("tint", 4, GL_UNSIGNED_BYTE, offsetof(ImDrawVert, col));
    }

    SDL_Window* window_;
    SDL_GLContext context_;
    GLuint program_ = makeProgram();
    Texture picture_{GL_RGBA};
    Texture fonts_{GL_ALPHA};
};

}  // namespace

std::unique_ptr<Painter> makeWebglPainter(SDL_Window* window) {
    SDL_GLContext context = SDL_GL_CreateContext(window);
    if (context == nullptr) return nullptr;
    return std::make_unique<WebglPainter>(window, context);
}

}  // namespace nova::web
