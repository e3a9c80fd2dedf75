#include "engine/formats/json_fault.h"

namespace rl {

Text jsonFault(rapidjson::ParseErrorCode code) {
    switch (code) {
    case rapidjson::kParseErrorDocumentRootNotSingular:
        return Text("Something follows the end of the value.");
    case rapidjson::kParseErrorObjectMissName:
        return Text("A name in double quotes is expected.");
    case rapidjson::kParseErrorObjectMissColon:
        return Text("A colon is expected after the name.");
    case rapidjson::kParseErrorObjectMissCommaOrCurlyBracket:
        return Text("A comma or '%1' is expected.", "}");
    case rapidjson::kParseErrorArrayMissCommaOrSquareBracket:
        return Text("A comma or '%1' is expected.", "]");
    case rapidjson::kParseErrorStringMissQuotationMark:
        return Text("A string lacks its closing quote.");
    case rapidjson::kParseErrorStringUnicodeEscapeInvalidHex:
    case rapidjson::kParseErrorStringUnicodeSurrogateInvalid:
    case rapidjson::kParseErrorStringEscapeInvalid:
    case rapidjson::kParseErrorStringInvalidEncoding:
        return Text("A string holds a wrong escape or a character that is not allowed.");
    case rapidjson::kParseErrorNumberTooBig:
        return Text("A number is too large.");
    case rapidjson::kParseErrorNumberMissFraction:
    case rapidjson::kParseErrorNumberMissExponent:
        return Text("A number lacks digits after its point or its E.");
    default:
        return Text("A value is expected.");
    }
}

} // namespace rl
