// The driver, as the code that is generated around a solution sees it.
#pragma once

namespace judge {

class Host {
public:
    int entry = 0;                 // which method to call
    void* const* slots = nullptr;  // its arguments, then its result
    void* object = nullptr;        // a codec's, from one call to the next

    // Moves on to a design class's next call. False after the last.
    virtual bool advance() = 0;

    // Ends the case as a wrong answer.
    virtual void reject(const char* sentence) = 0;

protected:
    ~Host() = default;
};

inline Host* host = nullptr;

}  // namespace judge
