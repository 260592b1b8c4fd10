/* Stands in for Windows' bcryptprimitives.dll, which Wine 8 lacks. Extensions written in Rust, such as pydantic's,
   take their random bytes from it. Only `test_build.sh windows` uses it. */
#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) { return RtlGenRandom(bytes, (ULONG)count); }
