// Parts of Dear ImGui that the overlay never uses, but that its core names. These definitions come
// first, and keep them out of the download. Remove one if a panel comes to need it.

#include <imgui.h>
#include <imgui_internal.h>

// NOLINTBEGIN(readability-named-parameter,*-to-static,*-variadic-functions)
// clang-format off

// The built-in font
ImFont* ImFontAtlas::AddFontDefault(const ImFontConfig*) { return nullptr; }

// The built-in colours. overlay/theme.cpp sets those that show.
void ImGui::StyleColorsDark(ImGuiStyle*) {}

// Settings files
void ImGui::AddSettingsHandler(const ImGuiSettingsHandler*) {}
void ImGui::LoadIniSettingsFromDisk(const char*) {}
void ImGui::SaveIniSettingsToDisk(const char*) {}

// Tables and columns
void ImGui::TableEndRow(ImGuiTable*) {}
void ImGui::TableGcCompactSettings() {}
void ImGui::EndColumns() {}

// Pop-ups
void ImGui::SetTooltip(const char*, ...) {}
ImVec2 ImGui::FindBestWindowPosForPopup(ImGuiWindow*) { return {}; }

// The log
void ImGui::LogText(const char*, ...) {}
void ImGui::LogRenderedText(const ImVec2*, const char*, const char*) {}

// clang-format on
// NOLINTEND(readability-named-parameter,*-to-static,*-variadic-functions)
