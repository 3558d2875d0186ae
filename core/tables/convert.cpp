#include "core/tables/convert.h"
