#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "lang/syntax/tree.h"

/// The statements and declarations of the structured form.
namespace nova::syntax::structured {

struct Statement;
using Block = std::vector<Statement>;

/// `last` alone, or `first TO last`.
struct Range {
    std::optional<Expression> first;
    Expression last;
};

/// A variable, a field or a parameter.
struct Declaration {
    Name name;
    std::vector<Range> dimensions;
    std::optional<Name> type;
    bool hasEmptyBrackets = false;
    std::optional<Name> passing;  // BYREF or BYVAL
};

struct Dim {
    Declaration declaration;
    std::optional<Expression> value;
};

struct Const {
    Name name;
    Expression value;
};

struct Enum {
    struct Member {
        Name name;
        std::optional<Expression> value;
    };
    std::optional<Name> name;
    std::vector<Member> members;
};

struct Record {
    Name name;
    std::vector<Declaration> fields;
};

struct Routine {
    Declaration header;
    bool isFunction = false;
    std::vector<Declaration> parameters;
    Block body;
    Location endAt;
};

struct If {
    struct Branch {
        Location at;
        Expression condition;
        Block body;
    };
    std::vector<Branch> branches;
    Block otherwise;
};

struct Select {
    struct Test {
        Range values;
        Outcomes outcomes = kEqual;  // against values.last, when there is no first
    };
    struct Case {
        std::vector<Test> tests;
        Block body;
    };
    Expression subject;
    std::vector<Case> cases;
    Block otherwise;
};

struct For {
    ForHeader header;
    Block body;
    Location nextAt;
};

struct Do {
    std::string_view keyword = "DO";  // or WHILE, which an EXIT DO passes through
    std::optional<LoopTest> before;
    Block body;
    std::optional<LoopTest> after;
    Location loopAt;
};

struct Exit {
    Name what;  // FOR, DO, WHILE, SUB or FUNCTION
};

struct Continue {
    std::optional<Name> what;  // FOR, DO or WHILE
};

struct Return {
    std::optional<Expression> value;
};

struct Label {
    Name name;
};

struct Restore {
    std::optional<Name> label;
};

struct Statement {
    Location at;
    std::variant<SimpleStatement, Dim, Const, Enum, Record, Routine, If, Select, For, Do, Exit,
                 Continue, Return, Label, Restore>
        action;
};

}  // namespace nova::syntax::structured
