#include "overlay_painter.h"

#include <imgui_impl_sdlrenderer2.h>

#include <span>

namespace nova::web {

OverlayPainter::OverlayPainter(SDL_Renderer* renderer) {
    ImGui_ImplSDLRenderer2_Init(renderer);
    ImGui_ImplSDLRenderer2_CreateDeviceObjects();
}

OverlayPainter::~OverlayPainter() {
    ImGui_ImplSDLRenderer2_Shutdown();
}

bool OverlayPainter::takeChange() {
    std::vector<std::byte> latest;
    latest.reserve(vertices_.size());
    for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
        const auto bytes = std::as_bytes(std::span(list->VtxBuffer.begin(), list->VtxBuffer.end()));
        latest.insert(latest.end(), bytes.begin(), bytes.end());
    }
    vertices_.swap(latest);
    return latest != vertices_;
}

void OverlayPainter::paint() {
    ImGui_ImplSDLRenderer2_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace nova::web
