/// The text of openapi.json, which ends in a zero byte.
const unsigned char *_Nonnull tender_openapi(void);
