#pragma once
const float pi = 3.14159;
