/// <reference lib="esnext.typedarrays" />
