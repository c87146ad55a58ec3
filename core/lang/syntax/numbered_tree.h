#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "lang/syntax/tree.h"

/// The statements of the numbered form. They do not nest: loops are paired at run time, and an IF
/// only says where on its line to go on.
namespace nova::syntax::numbered {

struct LineNumber {
    std::uint32_t value = 0;
    Location at;
};

struct Goto {
    LineNumber line;
    bool isGosub = false;
};

struct On {
    Expression choice;
    std::vector<LineNumber> lines;
    bool isGosub = false;
};

struct If {
    Expression condition;
    std::optional<LineNumber> line;  // of THEN 100 or GOTO 100
};

struct Else {};
struct Colon {};
struct Return {};

struct Next {
    std::vector<Expression> variables;
};

struct Do {
    std::optional<LoopTest> test;
};

struct Loop {
    std::optional<LoopTest> test;
};

struct Dim {
    std::vector<Expression> arrays;
};

struct DefFn {
    Name name;
    Expression parameter;
    std::variant<Expression, Faulty> body;  // a fault counts only when the function is called
};

struct Restore {
    std::optional<LineNumber> line;
};

struct Run {
    std::optional<LineNumber> line;
};

struct List {
    std::uint32_t first = 0;
    std::uint32_t last = 0;
};

struct OptionBase {
    bool isOne = false;
};

struct Clear {};
struct New {};
struct Cont {};

struct Statement {
    Location at;
    std::variant<SimpleStatement, Goto, On, If, Else, Colon, Return, ForHeader, Next, Do, Loop, Dim,
                 DefFn, Restore, Run, List, OptionBase, Clear, New, Cont>
        action;
};

}  // namespace nova::syntax::numbered
