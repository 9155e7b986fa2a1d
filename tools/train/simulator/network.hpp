// The networks of `phaseten.bots.network`.
#pragma once

#include <cmath>
#include <istream>
#include <vector>

struct Row : std::vector<float> {
  Row() { reserve(160); }

  template <class... Numbers>
  void add(Numbers... numbers) {
    (push_back(float(numbers)), ...);
  }
};

constexpr int WIDEST = 256;
using Units = std::array<float, WIDEST>;

struct Layer {
  int inputs, outputs;
  std::vector<float> weights, bias;  // the weights input by input

  // Add what these inputs, from the `first` on, give to each output.
  void add(Units& sums, const float* values, int first, int count) const {
    int i = 0;
    for (; i + 4 <= count; i += 4) {  // four at a time, to pass over the sums less often
      const float* __restrict w = &weights[(first + i) * outputs];
      float a = values[i], b = values[i + 1], c = values[i + 2], d = values[i + 3];
      for (int o = 0, n = outputs; o < n; o++)
        sums[o] += a * w[o] + b * w[n + o] + c * w[2 * n + o] + d * w[3 * n + o];
    }
    for (; i < count; i++)
      for (int o = 0; o < outputs; o++) sums[o] += values[i] * weights[(first + i) * outputs + o];
  }

  Units start() const {
    Units sums;
    std::copy(bias.begin(), bias.end(), sums.begin());
    return sums;
  }
};

struct Network {
  std::vector<Layer> layers;

  // The first layer's sums with the setting worked in.
  Units given(const Row& setting) const {
    Units sums = layers[0].start();
    layers[0].add(sums, setting.data(), 0, setting.size());
    return sums;
  }

  Units answer(Units sums, const Row& details) const {
    layers[0].add(sums, details.data(), layers[0].inputs - details.size(), details.size());
    for (size_t next = 1; next < layers.size(); next++) {
      const Layer& layer = layers[next];
      Units hidden;
      for (int unit = 0; unit < layer.inputs; unit++) hidden[unit] = std::max(0.f, sums[unit]);
      sums = layer.start();
      layer.add(sums, hidden.data(), 0, layer.inputs);
    }
    for (int unit = 0; unit < layers.back().outputs; unit++)
      sums[unit] = 1 / (1 + std::exp(-std::clamp(sums[unit], -30.f, 30.f)));
    return sums;
  }
};

inline std::istream& operator>>(std::istream& in, Network& network) {
  size_t layers;
  in >> layers;
  network.layers.resize(layers);
  for (Layer& layer : network.layers) {
    in >> layer.inputs >> layer.outputs;
    layer.weights.resize(layer.inputs * layer.outputs);
    layer.bias.resize(layer.outputs);
    for (float& weight : layer.weights) in >> weight;
    for (float& bias : layer.bias) in >> bias;
  }
  return in;
}

struct Networks {
  Network rivals, building, shedding;
};
