struct Particle {
    vec2 place;
    float age;  // From 0 to 1.
    float hue;
};

layout(std430, binding = 0) buffer Particles { Particle particles[]; };
