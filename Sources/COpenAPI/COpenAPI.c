#include "COpenAPI.h"

// SwiftPM's `.embedInCode` writes a Swift array literal, which for a file of this size is very slow to compile.
#pragma clang diagnostic ignored "-Wc23-extensions"
static const unsigned char text[] = {
#embed "openapi.json" suffix(, 0)
};

const unsigned char *tender_openapi(void) { return text; }
